#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "engine/action/SSAction.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/EffectSpec.h"

#include <cstddef>
#include <span>
#include <string_view>
#include <vector>

namespace ufo {

/// What an effect may act on.
struct EffectTools
{
    GameContext game;
    IFlight& flight;
    DamageController& damage;
    std::vector<GameObject*>
        found{}; ///< For Playfield::FindTargets, shared so that it is allocated once.
};

/// One effect of a card that has been played.
struct EffectCall
{
    EffectTools& tools;
    const EffectSpec& spec;
    std::size_t card = 0;
    Vec2 point;
};

/// The base of all card effects, each of which is an action. An instant one overrides Start. A
/// timed one passes its length and overrides Apply. Each also has a static Describe, for the preset
/// reader, and a line in EffectTable.cpp.
class CardEffect : public SSAction
{
public:
    explicit CardEffect(const EffectCall& call, float seconds = 0)
        : m_call(call), m_secondsInAll(seconds), m_secondsLeft(seconds)
    {}

    std::string_view Name() const final { return m_call.spec.type->name; }

protected:
    static constexpr EffectKey kSeconds{"seconds", 6, {0.1, 600}, "How long it lasts."};

    /// Runs each tick while there is time left, on modifiers that have just been reset.
    virtual void Apply(Modifiers& /*modifiers*/, float /*seconds*/) {}

    float Number(const EffectKey& key) const { return m_call.spec.Number(key); }
    int Count(const EffectKey& key) const { return m_call.spec.Count(key); }
    Vec2 Point() const { return m_call.point; }
    EffectTools& Tools() const { return m_call.tools; }
    GameState& State() const { return m_call.tools.game.state; }
    /// The disks within that distance of the point, friends aside.
    std::span<GameObject* const> EnemiesWithin(float metres) const;

private:
    void Update(float seconds) final;

    EffectCall m_call;
    float m_secondsInAll;
    float m_secondsLeft;
};

/// The base of effects that last for their `seconds` key.
class TimedEffect : public CardEffect
{
public:
    explicit TimedEffect(const EffectCall& call) : CardEffect(call, call.spec.Number(kSeconds)) {}
};

} // namespace ufo
