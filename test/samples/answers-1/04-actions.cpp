// The exercise of lesson 4. Finish CCRepeat; the check is below it.
#include "Check.h"
#include "engine/action/CCDelay.h"
#include "engine/action/SSActionManager.h"

#include <functional>
#include <memory>
#include <utility>

using namespace ufo;

/// Runs a fresh action from `make`, to its end, so many times (at least once) in a row.
class CCRepeat final : public SSAction
{
public:
    using Maker = std::function<std::unique_ptr<SSAction>()>;

    CCRepeat(int times, Maker make) : m_timesLeft(times), m_make(std::move(make)) {}

    std::string_view Name() const override { return "CCRepeat"; }

private:
    void Update(float seconds) override
    {
        if (m_step == nullptr)
            m_step = m_make();
        m_step->Advance(seconds);
        if (!m_step->HasEnded())
            return;
        m_step.reset();
        if (--m_timesLeft == 0)
            Finish();
    }

    int m_timesLeft;
    Maker m_make;
    std::unique_ptr<SSAction> m_step;
};

struct Listener final : IActionCallback
{
    void SSActionEvent(SSAction&, SSActionEventType) override { ++calls; }
    std::string_view CallbackName() const override { return "Listener"; }

    int calls = 0;
};

int main()
{
    int made = 0;
    const auto makeDelay = [&made] {
        ++made;
        return std::make_unique<CCDelay>(2.0F);
    };
    Listener listener;
    SSActionManager actions;
    actions.RunAction(ObjectId{1}, std::make_unique<CCRepeat>(3, makeDelay), &listener);

    Check check;
    for (int second = 0; second < 5; ++second)
        actions.UpdateActions(1);
    check.That(listener.calls == 0, "three delays of 2 s are not over after 5 s");
    actions.UpdateActions(1);
    check.That(listener.calls == 1, "the callback hears of the end after 6 s");
    check.That(made == 3, "exactly three delays were made");
    check.That(actions.RemainActionCount() == 0, "no action remains");
    return check.Verdict();
}
