#pragma once

#include "controller/extras/ExtrasContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "engine/action/SSAction.h"
#include "engine/math/Vec2.h"
#include "model/extras/IRunningStep.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/StepType.h"

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ufo {

class Script;

/// What any step may act on.
struct StepTools
{
    ExtrasContext game;
    IFlight& flight;
    DamageController& damage;
    /// For Sky::FindTargets, shared so that it is allocated once.
    std::vector<GameObject*> found{};
};

/// All that one step is built from.
struct StepCall
{
    StepTools& tools;
    const StepSpec& spec;
    std::size_t card = 0;
    Vec2 point;
    Script* script = nullptr; ///< Null for an effect that runs by itself.
    bool isPlaced = false;    ///< Its `at` has been looked up, and is `point`.
};

/// The base of every `do` of a preset. One that takes no time overrides Start alone. One that does
/// overrides Update too, and calls FinishWith. Each has a static Describe, for the preset reader,
/// and a line in StepTable.cpp.
///
/// A `repeat` runs the same object again, so Start must set all that Update changes.
class Step : public SSAction, public IRunningStep
{
public:
    explicit Step(const StepCall& call) : m_call(call) {}

    std::string_view Name() const final { return m_call.spec.type->name; }
    const StepSpec& Spec() const final { return m_call.spec; }
    ObjectId DiskId() const final;

    /// What it did not need of its last update. The next step gets that, so waits never drift.
    float SecondsOver() const { return m_secondsOver; }

protected:
    /// So that rounding never costs a step a whole tick more.
    static constexpr float kHairSeconds = 1e-5F;

    void Update(float seconds) override { FinishWith(seconds); }
    void FinishWith(float secondsOver);

    float Number(const StepKey& key) const { return m_call.spec.Number(key, Extras().counters); }
    int Count(const StepKey& key) const { return static_cast<int>(Number(key)); }
    Range RangeOf(const StepKey& key) const
    {
        return m_call.spec[key].RangeNow(key, Extras().counters);
    }
    bool Has(const StepKey& key) const { return m_call.spec[key].isGiven; }
    /// From the key's range, anew with each call.
    float Drawn(const StepKey& key) const;
    int DrawnCount(const StepKey& key) const;
    /// The entry that the key names.
    std::size_t Picked(const StepKey& key) const { return m_call.spec[key].picks.front().index; }

    /// Where the disk concerned is, or else where the event happened or the card was aimed.
    Vec2 Point() const;
    /// The disk concerned. Null if there is none, or it is gone.
    GameObject* Disk() const;
    /// Where a key says, as seen from that point. Nothing if what it names is not there.
    std::optional<Vec2> PlaceOf(const StepArgument& place, Vec2 from, Random& random) const;
    /// Where its `at` says, or with none, the Point.
    std::optional<Vec2> Where() const;

    /// Of the blows that it deals.
    Cause CauseOfBlows() const;

    /// The run of steps that this is part of. A card effect may have none.
    Script& Owner() const { return *m_call.script; }
    const StepCall& Call() const { return m_call; }
    StepTools& Tools() const { return m_call.tools; }
    GameState& State() const { return m_call.tools.game.state; }
    ExtrasState& Extras() const { return m_call.tools.game.extras; }

private:
    StepCall m_call;
    float m_secondsOver = 0;
};

} // namespace ufo
