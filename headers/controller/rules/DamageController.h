#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/ScoreController.h"
#include "engine/math/Circle.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"

#include <vector>

namespace ufo {

/// What happens to a disk that is struck, by whatever: its armour, its burst and its split.
class DamageController
{
public:
    DamageController(const GameContext& game, IFlight& flight, ScoreController& score);

    /// Dents the disk or destroys it. It only marks a destroyed one: the flight's callback frees
    /// it.
    void Strike(GameObject& disk, const Blow& blow);

private:
    void Destroy(GameObject& disk, const Blow& blow);
    void Burst(const Circle& blast, int link);
    void Split(const GameObject& disk);

    GameContext m_game;
    IFlight& m_flight;
    ScoreController& m_score;
    std::vector<GameObject*> m_neighbours;
};

} // namespace ufo
