#pragma once
#include "ScoreController.h"
#include "Screen.h"
#include <list>

/// All that a player can ask for. The view knows no more than this of the controller.
class IUserAction {
public:
    virtual ~IUserAction() = default;
    virtual void GetHit(Vec2 point) = 0;
    virtual void Restart() = 0;
};

/// The view: it draws the game, and passes on what the player wants. It changes nothing itself.
class UserGUI {
public:
    explicit UserGUI(IUserAction& action) : m_action(action) {}

    void OnGUI(Screen& screen, const GameState& state, const std::list<Disk>& disks) {
        screen.DrawSky();
        screen.Write("Round " + std::to_string(state.round), {400, 30});
        screen.Write("Trial " + std::to_string(state.trial), {560, 30});
        screen.Write("Score " + std::to_string(state.score), {100, 30});
        screen.Write("Lives " + std::to_string(state.lives), {860, 30});
        if (state.isOver) {
            screen.Write(state.lives > 0 ? "You win!" : "Game over", {480, 170}, 72);
            screen.Write(std::to_string(state.score) + " points", {480, 250}, 44);
            if (screen.Button("Play again", {480, 340}))
                m_action.Restart();
            return;
        }
        for (const Disk& disk : disks) {
            const Vec2 inSight = {std::clamp(disk.position.x, 50.0F, 910.0F), disk.position.y};
            if (disk.state == DiskState::Flying)
                screen.DrawSaucer(disk.position, disk.size, disk.kind.colour);
            else if (disk.state == DiskState::Hit)
                screen.Write("+" + std::to_string(ScoreController::PointsFor(disk)), inSight);
            else
                screen.Write("Lost", inSight);
        }
        if (screen.click)
            m_action.GetHit(*screen.click);
    }

private:
    IUserAction& m_action;
};
