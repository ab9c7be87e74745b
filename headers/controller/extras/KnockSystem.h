#pragma once

#include "controller/extras/ExtrasContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "controller/step/StepLimits.h"

#include <array>

namespace ufo {

/// Makes blows move things. It knocks a struck disk away, leaves a `wreck` where one falls, and
/// lets those that `ram` strike what they run into. Box2D does the rest.
class KnockSystem final : public IReceiver<DiskHit>,
                          public IReceiver<DiskDented>,
                          public IReceiver<DiskShielded>,
                          public IReceiver<DisksCollided>,
                          NonCopyable
{
public:
    KnockSystem(const GameContext& game, IFlight& flight, DamageController& damage,
                StepLimits& limits);

    void Receive(const DiskHit& event) override;
    void Receive(const DiskDented& event) override { Knock(event.id, event.blow); }
    void Receive(const DiskShielded& event) override { Knock(event.id, event.blow); }
    void Receive(const DisksCollided& event) override;

private:
    void Knock(ObjectId id, const Blow& blow);
    void Ram(GameObject& rammer, GameObject& victim);

    GameContext m_game;
    IFlight& m_flight;
    DamageController& m_damage;
    StepLimits& m_limits;
    std::array<Subscription, 4> m_subscriptions;
};

} // namespace ufo
