#include "controller/step/EnemySteps.h"

#include "controller/script/Grips.h"
#include "controller/step/Script.h"
#include "model/game/Outlook.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace ufo {

void PacedStep::Start()
{
    m_secondsInAll = m_secondsLeft = Drawn(kSeconds) / State().round.plan.speedFactor;
}

void PacedStep::Update(float seconds)
{
    m_secondsLeft -= seconds;
    if (m_secondsLeft <= kHairSeconds)
        FinishWith(State().simulation.StepsKeepTime() && -m_secondsLeft > kHairSeconds
                       ? -m_secondsLeft
                       : 0);
}

StepType WarnStep::Describe()
{
    return {
        .name = "warn",
        .help =
            "Shows and sounds that the disk is about to act, and waits. The disk coasts meanwhile.",
        .keys = {kSeconds},
        .scope = StepScope::Disk,
        .duration = SomeTime};
}

void WarnStep::Start()
{
    PacedStep::Start();
    if (Disk() != nullptr)
        Tools().game.mail.Post(DiskWarned{DiskId()});
}

void WarnStep::Update(float seconds)
{
    if (GameObject* disk = Disk())
        disk->warning = Warning{ShareLeft()};
    PacedStep::Update(seconds);
}

void WarnStep::OnEnd(SSActionEventType /*type*/)
{
    if (GameObject* disk = Disk())
        disk->warning.reset();
}

StepType GrabStep::Describe()
{
    return {.name = "grab",
            .help = "Beams up the nearest free disk of a kind, and carries it. The load escapes "
                    "with its carrier, and drops if that is destroyed.",
            .keys = {kDisk, kSeconds, kReach},
            .scope = StepScope::Disk,
            .duration = SomeTime};
}

void GrabStep::Start()
{
    PacedStep::Start();
    GameObject* disk = Disk();
    if (disk == nullptr || disk->carrying)
        return;

    GameObject* nearest = nullptr;
    float reach = Drawn(kReach);
    for (GameObject* other : Tools().game.sky.Objects())
    {
        const float distance = Length(other->Position() - disk->Position());
        if (other != disk && other->IsFreeDiskOf(Picked(kDisk)) && !other->HasBody(Body::Fixed) &&
            distance < reach)
        {
            nearest = other;
            reach = distance;
        }
    }
    if (nearest != nullptr)
        Owner().Scene().grips.Grab(*disk, *nearest, SecondsLeft().value_or(0));
}

StepType JamStep::Describe()
{
    return {.name = "jam",
            .help = "One card of the hand, at random, cannot be played while the disk flies.",
            .keys = {},
            .scope = StepScope::Disk};
}

void JamStep::Start()
{
    Hand& hand = Extras().hand;
    std::vector<std::size_t> free;
    for (std::size_t slot = 0; slot < hand.Cards().size(); ++slot)
    {
        if (!IsJammed(hand.Cards()[slot], Tools().game.sky))
            free.push_back(slot);
    }
    if (Disk() != nullptr && !free.empty())
        hand.Jam(free[Owner().Dice().Index(free.size())], DiskId());
}

} // namespace ufo
