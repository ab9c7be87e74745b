#pragma once

#include "controller/step/Stage.h"
#include "controller/step/StepList.h"
#include "engine/math/Random.h"
#include "engine/platform/system/Prefetch.h"

#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace ufo {

class MoveStep;

/// What a run of steps is about.
struct Cue
{
    ObjectId disk = ObjectId::None;
    Vec2 point;
    std::size_t card = kNoCard;
    bool hasEscaped = false;
    ObjectId other = ObjectId::None; ///< In a collision.
    ObjectId parent = ObjectId::None;
};

/// One run of a list of steps, in order: a flight, a round's steps, or one firing of a rule. It is
/// the root of their tree, and holds what they share.
class Script final : public SSAction
{
public:
    Script(const Stage& stage, std::span<const StepSpec> steps, const Cue& cue, Random random);
    /// The flight of the disk's kind. It must not outlive the disk.
    Script(const Stage& stage, GameObject& disk);

    std::vector<const SSAction*> Children() const override { return m_steps.AllRunning(); }

    const Stage& Scene() const { return m_stage; }
    const Cue& About() const { return m_cue; }
    /// Null once it is gone. A flight also loses its disk when that becomes another kind.
    GameObject* Disk() const;
    Vec2 Point() const;

    /// Each run has its own, so how one goes never shifts the draws of another.
    Random& Dice() { return m_random; }
    /// The same draws for all the disks of one launch, so that a line stays a line.
    Random& SquadDice() { return m_squadRandom; }

    /// The `move` that has the disk's x, and the one that has its y.
    std::array<const Step*, 2> drivers{};
    /// Those under way, the oldest first.
    std::vector<MoveStep*> moves;

    /// Of several endings the first counts, and that one's script notes it.
    void EndGame(Outcome outcome);
    bool hasEndedGame = false;

    /// The last step to begin, which is most often the innermost that is under way.
    const Step* lastBegun = nullptr;
    void PrefetchSteps() const
    {
        Prefetch<4>(m_steps.Current());
        Prefetch<3>(lastBegun);
    }

private:
    void Update(float seconds) override;
    void OnEnd(SSActionEventType /*type*/) override { m_steps.Cancel(); }

    const Stage& m_stage;
    Cue m_cue;
    GameObject* m_flown = nullptr;
    int m_form = 0;
    Random m_random;
    Random m_squadRandom;
    StepList m_steps;
};

} // namespace ufo
