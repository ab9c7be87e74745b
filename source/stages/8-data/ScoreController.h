#pragma once
#include "Model.h"
#include <algorithm>

/// The one place that changes the score and the lives.
class ScoreController {
public:
    explicit ScoreController(GameState& state) : m_state(state) {}

    /// What its colour is worth, and more if it is narrower than 100 or faster than 300.
    static int PointsFor(const Disk& disk) {
        return std::max(1, int(float(disk.kind.points) * (100 / disk.size) * (disk.speed / 300)));
    }

    /// Called once for each disk, when its flight ends.
    void Record(const Disk& disk) {
        if (disk.state == DiskState::Hit)
            m_state.score += PointsFor(disk);
        else if (m_state.lives > 0)
            --m_state.lives;
        m_state.isOver = m_state.lives == 0;
    }

private:
    GameState& m_state;
};
