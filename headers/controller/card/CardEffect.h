#pragma once

#include "controller/step/Step.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/StepPlaces.h"

#include <optional>
#include <span>

namespace ufo {

/// The base of the steps that bend the rules or strike the sky. An instant one overrides Start. A
/// timed one passes its length and overrides Apply; the CardController runs it, wherever it stands.
class CardEffect : public Step
{
public:
    static constexpr StepKey kSeconds{"seconds", 6, {0.1, 600}, "How long it lasts."};
    static constexpr StepKey kAt =
        PlaceKey("at", "Without it, where the card is aimed or the event happened.");

    explicit CardEffect(const StepCall& call, float seconds = 0)
        : Step(call), m_secondsInAll(seconds), m_secondsLeft(seconds)
    {}

protected:
    /// Runs each tick while there is time left, on modifiers that have just been reset.
    virtual void Apply(Modifiers& /*modifiers*/, float /*seconds*/) {}

    /// Call it from Start. Returns whether the place that its `at` names is there.
    bool TakePlace();
    Vec2 Centre() const { return m_place.value_or(Point()); }
    /// The disks within that distance of the Centre, friends aside.
    std::span<GameObject* const> EnemiesWithin(float metres) const;

private:
    void Update(float seconds) final;

    float m_secondsInAll;
    float m_secondsLeft;
    std::optional<Vec2> m_place;
};

/// The base of effects that last for their `seconds` key.
class TimedEffect : public CardEffect
{
public:
    explicit TimedEffect(const StepCall& call)
        : CardEffect(call, call.spec.Number(kSeconds, call.tools.game.extras.counters))
    {}
};

} // namespace ufo
