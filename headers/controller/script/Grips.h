#pragma once

#include "controller/GameContext.h"
#include "controller/flight/IFlight.h"
#include "engine/NonCopyable.h"
#include "engine/scene/ILifeCycle.h"

#include <vector>

namespace ufo {

/// Disks that carry other disks. It draws each load in, keeps it under its carrier, and lets it go,
/// or has it escape, when the carrier is gone.
class Grips final : public IUpdate, public IReceiver<DiskEscaped>, NonCopyable
{
public:
    Grips(const GameContext& game, IFlight& flight)
        : m_game(game), m_flight(flight), m_escapes(game.mail.Subscribe<DiskEscaped>(*this))
    {}

    void Grab(GameObject& carrier, GameObject& load, float seconds);

    void Update(float seconds) override;
    void Receive(const DiskEscaped& event) override;

private:
    struct Grip
    {
        ObjectId carrier;
        ObjectId load;
        float secondsLeft; ///< Until the load hangs right under the carrier.
    };

    /// Returns whether the grip still holds.
    bool Hold(Grip& grip, float seconds);
    void Drop(GameObject& load);

    GameContext m_game;
    IFlight& m_flight;
    std::vector<Grip> m_grips;
    Subscription m_escapes;
};

} // namespace ufo
