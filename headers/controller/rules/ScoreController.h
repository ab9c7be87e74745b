#pragma once

#include "controller/GameContext.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/GameObject.h"
#include "model/preset/Preset.h"

namespace ufo {

/// Keeps the score, the streak and the marks towards the quota.
class ScoreController
{
public:
    explicit ScoreController(const GameContext& game)
        : m_state(game.state), m_rules(game.preset.scoring)
    {}

    void RecordRoundStart() { m_state.marks.clear(); }
    /// Scores a disk that has been destroyed.
    Points Record(const GameObject& disk, const Blow& blow);
    void RecordEscape(const GameObject& disk);
    void RecordGoodShot();
    void Award(int points) { m_state.score = AddPoints(m_state.score, points); }
    /// Returns the points that the miss cost.
    int RecordMiss();
    /// Returns the bonus, if the round was perfect.
    int RecordRoundEnd();

private:
    Points PointsFor(const GameObject& disk, const Blow& blow) const;
    void AddMark(Mark mark);

    GameState& m_state;
    const ScoringRules& m_rules;
};

} // namespace ufo
