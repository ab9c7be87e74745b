#pragma once
#include "Screen.h"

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

    void OnGUI(Screen& screen, const GameState& state, const Disk& disk) {
        screen.DrawSky();
        screen.DrawSaucer(disk.position, disk.size, disk.colour);
        screen.Write("Score " + std::to_string(state.score), {100, 30});
        screen.Write("Lives " + std::to_string(state.lives), {860, 30});
        if (state.isOver) {
            screen.Write("Game over", {480, 200}, 72);
            if (screen.Button("Play again", {480, 340}))
                m_action.Restart();
            return;
        }
        if (screen.click)
            m_action.GetHit(*screen.click);
    }

private:
    IUserAction& m_action;
};
