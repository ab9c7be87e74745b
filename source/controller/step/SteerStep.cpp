#include "controller/step/SteerStep.h"

#include "controller/step/Script.h"
#include "model/preset/Arcs.h"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace ufo {

StepType SteerStep::Describe()
{
    const auto duration = [](const StepSpec& spec) { return DurationOf(spec[kSeconds]); };
    const auto check = [](const StepSpec& spec) -> std::optional<StepFault> {
        if (spec[kToward].isGiven && spec[kTurn].isGiven)
            return {{kToward.name, "'toward' cannot stand beside 'turn'", "keep one of the two"}};
        if (spec[kAngle].isGiven || spec[kTurn].isGiven || spec[kToward].isGiven ||
            spec[kSpeed].isGiven)
            return std::nullopt;
        return {{{}, "this 'steer' changes nothing", "add 'angle', 'turn', 'toward' or 'speed'"}};
    };
    return {.name = "steer",
            .help = "Changes the disk's velocity, at once or over some time.",
            .keys = {kAngle, kTurn, kSpeed, kSeconds, kToward},
            .scope = StepScope::Flight,
            .duration = duration,
            .check = check};
}

void SteerStep::Start()
{
    m_change = {};
    if (Has(kAngle))
        m_change.angleDegrees = Drawn(kAngle);
    if (const auto goal =
            Has(kToward) ? PlaceOf(Spec()[kToward], Point(), Owner().Dice()) : std::nullopt)
        m_change.angleDegrees = DegreesOf(*goal - Point());
    m_change.turnDegrees = Drawn(kTurn);
    if (Has(kSpeed))
        m_change.speed = std::min(Drawn(kSpeed) * State().round.plan.speedFactor, kTopSpeed);
    m_change.secondsLeft = Drawn(kSeconds);
}

void SteerStep::Update(float seconds)
{
    GameObject* disk = Disk();
    if (disk == nullptr)
        return;

    Tools().flight.SetVelocity(
        *disk, m_change.ApplyTo(disk->motion->velocity, disk->scripted->headingDegrees, seconds));
    if (m_change.secondsLeft <= kHairSeconds)
        FinishWith(std::max(0.0F, -m_change.secondsLeft));
}

Vec2 SteerStep::Change::ApplyTo(Vec2 velocity, float& headingDegrees, float seconds)
{
    constexpr float kAtRest = 1e-4F;
    const float share = secondsLeft <= seconds + kHairSeconds ? 1 : seconds / secondsLeft;
    secondsLeft -= seconds;

    const float speedNow = Length(velocity);
    headingDegrees =
        speedNow > kAtRest ? DegreesOf(velocity) : angleDegrees.value_or(headingDegrees);
    if (angleDegrees)
        turnDegrees = ShorterWay(*angleDegrees - headingDegrees);
    headingDegrees = ShorterWay(headingDegrees + turnDegrees * share);
    turnDegrees *= 1 - share;
    return Heading(headingDegrees) * Lerp(speedNow, speed.value_or(speedNow), share);
}

std::vector<Vec2> SteerStep::PathAhead() const
{
    constexpr float kStepSeconds = 1.0F / 60;
    constexpr std::size_t kMostPoints = 600;
    const GameObject* disk = Disk();
    if (disk == nullptr)
        return {};

    const Vec2 pull =
        PullOn(Tools().game.preset, *State().round.plan.rules, disk->motion->gravityFactor);
    std::vector<Vec2> path{disk->Position()};
    Vec2 velocity = disk->motion->velocity;
    float heading = disk->scripted->headingDegrees;
    for (Change change = m_change; change.secondsLeft > 0 && path.size() < kMostPoints;)
    {
        velocity = velocity + pull * kStepSeconds;
        path.push_back(path.back() + velocity * kStepSeconds);
        velocity = change.ApplyTo(velocity, heading, kStepSeconds);
    }
    return path;
}

} // namespace ufo
