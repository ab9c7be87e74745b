#pragma once

#include "controller/GameContext.h"
#include "controller/rules/DamageController.h"
#include "engine/action/SSAction.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/math/Box.h"
#include "model/game/Events.h"
#include "model/object/GameObject.h"

#include <string_view>

namespace ufo {

/// One disk's flight. IFlight moves the disk; this watches for the end, and meanwhile takes the
/// disk's letters. The callback hears exactly one of Hit or Escaped, and frees the disk.
class CCFlyAction final : public SSAction, public IReceiver<BlastArrived>
{
public:
    CCFlyAction(GameObject& disk, const GameContext& game, DamageController& damage);

    void Receive(const BlastArrived& blast) override;

    GameObject& Disk() { return m_disk; }
    std::string_view Name() const override { return "CCFlyAction"; }

private:
    void Update(float seconds) override;
    bool HasLeft() const;

    GameObject& m_disk;
    Box m_inSight; ///< While its centre is in here, some of the disk shows.
    Box m_inPlay;
    float m_secondsLeft;
    DamageController& m_damage;
    Subscription m_mailbox;
};

} // namespace ufo
