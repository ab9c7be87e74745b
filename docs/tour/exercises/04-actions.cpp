// Lesson 4: finish CCRepeat. 第 4 课：完成 CCRepeat。
#include "engine/action/SSAction.h"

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

private:
    void Update(float seconds) override
    {
        // Your code goes here.
    }

    int m_timesLeft;
    Maker m_make;
    std::unique_ptr<SSAction> m_step;
};
