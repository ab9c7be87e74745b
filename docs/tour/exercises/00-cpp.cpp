// Lesson 0: this is written as if it were C#. Mend it. 第 0 课：这段代码是照着 C#
// 的习惯写的，请修好它。
#include <cstddef>
#include <memory>
#include <vector>

/// Leave this class as it is. 这个类不用改。
struct Saucer
{
    explicit Saucer(int layers) : armour(layers) { ++alive; }
    Saucer(const Saucer& other) : armour(other.armour) { ++alive; }
    Saucer& operator=(const Saucer&) = default;
    ~Saucer() { --alive; }

    static inline int alive = 0;
    int armour;
};

/// Gives the saucer three layers of armour.
void Repair(Saucer saucer)
{
    saucer.armour = 3;
}

/// Owns its saucers: they die when they are scrapped, or when it does.
class Hangar
{
public:
    /// The reference is good for as long as the saucer lives.
    Saucer& Build(int armour)
    {
        m_saucers.push_back(new Saucer(armour));
        return *m_saucers.back();
    }

    /// Scraps those that have no armour left.
    void ScrapWrecks()
    {
        std::erase_if(m_saucers, [](const auto& saucer) { return saucer->armour == 0; });
    }

    std::size_t Count() const { return m_saucers.size(); }

private:
    std::vector<Saucer*> m_saucers;
};
