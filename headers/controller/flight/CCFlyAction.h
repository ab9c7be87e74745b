#pragma once

#include "controller/flight/IFlight.h"
#include "engine/action/SSAction.h"
#include "engine/math/Box.h"
#include "model/object/GameObject.h"

#include <memory>
#include <vector>

namespace ufo {

/// Flies one disk: launches it, runs its steps, and takes it out of the air. It ends as Interrupted
/// when the disk is destroyed, and as Expired when the disk escapes.
class CCFlyAction final : public SSAction
{
public:
    /// `steps` is any action, or none. It may change the disk's pose and velocity. When it
    /// completes, the disk flies on; if it ends early, so does the flight.
    CCFlyAction(GameObject& disk, const Box& field, IFlight& flight,
                std::unique_ptr<SSAction> steps = nullptr);

    GameObject& Disk() { return m_disk; }
    std::vector<const SSAction*> Children() const override;

private:
    void Start() override;
    void Update(float seconds) override;
    void OnEnd(SSActionEventType type) override;
    void RunSteps(float seconds);
    bool HasLeft() const
    {
        return !InSight().Grown(m_disk.collider.radiusMetres).Contains(m_disk.Position()) &&
               m_disk.attributes->HasBeenSeen();
    }
    /// While its centre is in here, some of the disk shows.
    Box InSight() const { return m_field.Grown(m_disk.collider.radiusMetres); }

    GameObject& m_disk;
    IFlight& m_flight;
    std::unique_ptr<SSAction> m_steps;
    Box m_field;
};

} // namespace ufo
