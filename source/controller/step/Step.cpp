#include "controller/step/Step.h"

#include "controller/step/Script.h"

namespace ufo {

ObjectId Step::DiskId() const
{
    return m_call.script != nullptr ? Owner().About().disk : ObjectId::None;
}

void Step::FinishWith(float secondsOver)
{
    m_secondsOver = secondsOver;
    Finish();
}

float Step::Drawn(const StepKey& key) const
{
    return Owner().Dice().Between(RangeOf(key));
}

int Step::DrawnCount(const StepKey& key) const
{
    return Owner().Dice().WholeBetween(RangeOf(key));
}

Vec2 Step::Point() const
{
    return m_call.script != nullptr ? Owner().Point() : m_call.point;
}

GameObject* Step::Disk() const
{
    return m_call.script != nullptr ? Owner().Disk() : nullptr;
}

Cause Step::CauseOfBlows() const
{
    return m_call.card != kNoCard ? Cause::Card : Cause::Step;
}

} // namespace ufo
