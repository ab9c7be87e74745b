#pragma once

#include "controller/card/CardEffect.h"
#include "engine/math/Vec2.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/StepSpec.h"

#include <algorithm>

namespace ufo {

// Effects that act on the disks in flight.

class SlowEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kScale{
        "scale", 0.5F, {0, 1}, "The speed of time. Under 0.01 it stands still."};
    static StepType Describe()
    {
        const auto lacks = [](const StepSpec& spec) -> std::string_view {
            return spec.Number(kScale) == 1 ? "a 'scale' under 1" : "";
        };
        return {.name = "slow",
                .help = "Slows or freezes disks and launches. Of two, the slower counts.",
                .keys = {kSeconds, kScale},
                .lacks = lacks};
    }

private:
    void Apply(Modifiers& modifiers, float /*seconds*/) override
    {
        // Box2D divides by the length of its step, which must not be all but 0.
        const float scale = Number(kScale) < 0.01F ? 0 : Number(kScale);
        modifiers.timeScale = std::min(modifiers.timeScale, scale);
    }
};

class WellEffect final : public TimedEffect
{
public:
    using TimedEffect::TimedEffect;
    static constexpr StepKey kRadius{"radius", 8, {0.1, 100}, "Its reach in metres."};
    static constexpr StepKey kPull{
        "pull", 25, {-100, 100}, "m/s² towards the point. Below 0 it repels."};
    static constexpr StepKey kDrag{
        "drag", 2, {0, 10}, "The share of their speed that it takes each second."};
    static StepType Describe()
    {
        return {"well",
                "Gathers enemies at a point.",
                {kSeconds, kRadius, kPull, kDrag, kAt},
                Aiming::AtPoint,
                &kRadius};
    }

private:
    void Start() override
    {
        if (!TakePlace())
            Finish();
    }

    void Apply(Modifiers& /*modifiers*/, float seconds) override
    {
        for (GameObject* disk : EnemiesWithin(Number(kRadius)))
        {
            const Vec2 gap = Centre() - disk->Position();
            const Vec2 pull = gap * (Number(kPull) / std::max(Length(gap), 1.0F));
            Tools().flight.Push(*disk, (pull - disk->motion->velocity * Number(kDrag)) * seconds);
        }
    }
};

class ShockwaveEffect final : public CardEffect
{
public:
    using CardEffect::CardEffect;
    static constexpr StepKey kRadius{"radius", 5, {0.1, 100}, "Its reach in metres."};
    static StepType Describe()
    {
        return {.name = "shockwave",
                .help = "Strikes every enemy near a point, once.",
                .keys = {kRadius, kAt},
                .aiming = Aiming::AtPoint,
                .reach = &kRadius,
                .traits = {Trait::StrikesSeveral}};
    }

private:
    void Start() override
    {
        if (!TakePlace())
            return;
        Tools().game.mail.Post(ShockwaveSpread{{Centre(), Number(kRadius)}});
        Blow blow{.cause = CauseOfBlows()};
        for (GameObject* disk : EnemiesWithin(Number(kRadius)))
        {
            blow.push = UpTo(disk->Position() - Centre(), 1);
            Tools().damage.Strike(*disk, blow);
            ++blow.rank;
        }
    }
};

class RecallEffect final : public CardEffect
{
public:
    using CardEffect::CardEffect;
    static constexpr StepKey kSpeed{"speed", 7, {0, 50}, "m/s that they are given."};
    static StepType Describe()
    {
        return {
            "recall", "Throws every enemy in flight towards a point.", {kSpeed}, Aiming::AtPoint};
    }

private:
    void Start() override
    {
        for (GameObject* disk : EnemiesWithin(2 * Tools().game.sky.Bounds().Width()))
        {
            const Vec2 gap = Point() - disk->Position();
            if (!disk->HasBody(Body::Fixed))
                Tools().flight.SetVelocity(*disk,
                                           gap * (Number(kSpeed) / std::max(Length(gap), 1.0F)));
        }
    }
};

} // namespace ufo
