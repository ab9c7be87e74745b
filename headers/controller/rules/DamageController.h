#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/ScoreController.h"
#include "engine/NonCopyable.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/math/Circle.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"

#include <memory>
#include <vector>

namespace ufo {

class BlastIndex;

/// What happens to a disk that is struck, by whatever: its armour, its burst and its split.
class DamageController : public IReceiver<BlastArrived>, NonCopyable
{
public:
    DamageController(const GameContext& game, IFlight& flight, ScoreController& score);
    ~DamageController() override;

    /// Dents the disk or destroys it. It only marks a destroyed one: the flight's callback frees
    /// it.
    void Strike(GameObject& disk, const Blow& blow);
    /// Takes it out of the game, neither hit nor escaped.
    void Vanish(GameObject& disk);
    void Receive(const BlastArrived& blast) override;

private:
    void Destroy(GameObject& disk, const Blow& blow);
    void Burst(const Circle& blast, int link);
    void SendBlast(GameObject& disk, int link, Cause cause);

    GameContext m_game;
    IFlight& m_flight;
    ScoreController& m_score;
    std::unique_ptr<BlastIndex> m_blastIndex;
    std::vector<GameObject*> m_neighbours;
    Subscription m_blasts;
};

} // namespace ufo
