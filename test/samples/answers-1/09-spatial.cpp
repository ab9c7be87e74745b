// The exercise of lesson 9. Make SweepIndex quick; the check is below it.
#include "Check.h"
#include "engine/math/Random.h"
#include "engine/spatial/ScanIndex.h"

#include <algorithm>
#include <vector>

using namespace ufo;

/// Keeps the items sorted by their left edges.
class SweepIndex final : public ISpatialIndex
{
public:
    void Rebuild(std::span<const SpatialItem> items) override
    {
        m_items.assign(items.begin(), items.end());
        std::ranges::sort(m_items, {}, LeftOf);
        m_widest = 0;
        for (const SpatialItem& item : m_items)
            m_widest = std::max(m_widest, item.bounds.Width());
    }

    std::vector<Box> Cells() const override { return {}; }

private:
    static float LeftOf(const SpatialItem& item) { return item.bounds.min.x; }

    void Search(const Box& area, QueryResult& result) const override
    {
        auto item = std::ranges::lower_bound(m_items, area.min.x - m_widest, {}, LeftOf);
        for (; item != m_items.end() && LeftOf(*item) <= area.max.x; ++item)
            Examine(*item, area, result);
    }

    std::vector<SpatialItem> m_items;
    float m_widest = 0;
};

Box AnyBox(Random& random)
{
    const float x = random.Between({0, 100});
    const float y = random.Between({0, 50});
    return Box::Around({x, y}, random.Between({0.1F, 2}));
}

int main()
{
    Random random(1);
    std::vector<SpatialItem> items;
    for (std::uint32_t number = 1; number <= 1000; ++number)
        items.push_back({ObjectId{number}, AnyBox(random)});
    ScanIndex scan;
    SweepIndex sweep;
    scan.Rebuild(items);
    sweep.Rebuild(items);

    constexpr std::size_t kQueries = 200;
    bool isSame = true;
    std::size_t examined = 0;
    QueryResult expected;
    QueryResult actual;
    for (std::size_t i = 0; i < kQueries; ++i)
    {
        const Box area = AnyBox(random);
        scan.Query(area, expected);
        sweep.Query(area, actual);
        isSame = isSame && actual.found == expected.found;
        examined += actual.examined.size();
    }

    Check check;
    std::cout << "A query examines " << examined / kQueries << " of 1000 items, on average.\n";
    check.That(isSame, "it finds exactly what the scan finds");
    check.That(examined / kQueries < 100, "it examines fewer than 100");
    return check.Verdict();
}
