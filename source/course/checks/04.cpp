// Checks 04-actions.cpp.
#include "04-actions.cpp"
#include "Check.h"
#include "engine/action/SSActionManager.h"

#include <string>

using namespace ufo;

namespace lesson4 {

/// Lasts so many updates, and writes down each of them.
class Scribe final : public SSAction
{
public:
    Scribe(std::string& diary, char name, int updates)
        : m_diary(diary), m_name(name), m_updatesLeft(updates)
    {}

private:
    void Start() override { m_diary += '<'; }
    void Update(float seconds) override
    {
        m_diary += seconds == 0.5F ? m_name : '?';
        if (--m_updatesLeft == 0)
            Finish();
    }

    std::string& m_diary;
    char m_name;
    int m_updatesLeft;
};

/// Repeats actions a, b, c..., which last 2, 5, 1, 4... updates.
struct Run final : IActionCallback
{
    explicit Run(int times)
    {
        const auto make = [this] {
            const auto name = static_cast<char>('a' + made);
            return std::make_unique<Scribe>(diary, name, (2 + 3 * made++) % 7);
        };
        actions.RunAction(ObjectId{1}, std::make_unique<CCRepeat>(times, make), this);
    }

    void Update(int times)
    {
        for (int i = 0; i < times; ++i)
            actions.UpdateActions(0.5F);
    }
    void SSActionEvent(SSAction& /*source*/, SSActionEventType type) override
    {
        endings += type == SSActionEventType::Completed ? 1 : 100;
    }

    std::string diary;
    int made = 0;
    int endings = 0;
    SSActionManager actions;
};

} // namespace lesson4

void RunChecks(Check& check, const char* /*file*/)
{
    lesson4::Run three(3);
    three.Update(3);
    check.Claim(three.diary == "<aa<b", {"each update goes to one action, with its seconds",
                                         "每次更新连同它的秒数，只交给一个动作"});
    three.Update(4);
    check.Claim(three.diary == "<aa<bbbbb" || three.diary == "<aa<bbbbb<",
                {"an action runs to its own end, however long it is",
                 "每个动作无论长短，都运行到它自己结束"});
    const int endingsBefore = three.endings;
    three.Update(1);
    check.Claim(endingsBefore == 0 && three.endings == 1,
                {"it completes in the update in which its last action does",
                 "最后一个动作结束的那次更新里，它也随之完成"});
    three.Update(20);
    check.Claim(three.made == 3 && three.diary == "<aa<bbbbb<c",
                {"exactly three actions are made and run", "恰好创建并运行了三个动作"});

    lesson4::Run one(1);
    one.Update(20);
    check.Claim(one.diary == "<aa" && one.made == 1 && one.endings == 1,
                {"asked for one time, it runs one", "只要求一次时，就只运行一次"});
}
