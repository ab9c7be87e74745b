#pragma once

#include "controller/step/Script.h"
#include "engine/action/SSActionManager.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>

namespace ufo {

/// Runs every Script but the DiskScripts, on the world's clock. A script's target is its owner,
/// which can cancel all of its own at once.
class ScriptRunner final : public SSActionManager
{
public:
    static constexpr ObjectId kGame = ObjectId::None;
    static constexpr ObjectId kRoundSteps{1};
    static constexpr ObjectId kRound{2};

    explicit ScriptRunner(const Stage& stage) : m_stage(stage) {}

    ObjectId NewOwner() { return ObjectId{++m_lastOwner}; }

    /// The steps that take no time have run by the time that this returns.
    void Run(ObjectId owner, std::span<const StepSpec> steps, const Cue& cue)
    {
        const GameState& state = m_stage.tools.game.state;
        const Random random =
            owner == kRoundSteps
                ? RandomFor(state.seed, state.round.number, Purpose::RoundSteps)
                : RandomForOne(state.seed, state.round.number, Purpose::Rules, ++m_runCount);
        auto script = std::make_unique<Script>(m_stage, steps, cue, random);
        script->Advance(0);
        if (!script->HasEnded())
            RunAction(owner, std::move(script));
    }

    bool IsRunning(ObjectId owner) const
    {
        const auto isIt = [owner](const auto& script) {
            return script->Target() == owner && !script->HasEnded();
        };
        return std::ranges::any_of(Running(), isIt) || std::ranges::any_of(WaitingToAdd(), isIt);
    }

private:
    const Stage& m_stage;
    std::uint32_t m_lastOwner = NumberOf(kRound);
    std::int64_t m_runCount = 0;
};

} // namespace ufo
