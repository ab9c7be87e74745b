#include "controller/flight/CCFlyAction.h"

#include "engine/action/IActionCallback.h"
#include "engine/math/Pose.h"

#include <utility>

namespace ufo {

CCFlyAction::CCFlyAction(GameObject& disk, const Box& field, IFlight& flight,
                         std::unique_ptr<SSAction> steps)
    : m_disk(disk), m_flight(flight), m_steps(std::move(steps)), m_field(field)
{
    TakeKind();
}

std::vector<const SSAction*> CCFlyAction::Children() const
{
    return m_steps != nullptr && !m_steps->HasEnded() ? std::vector<const SSAction*>{m_steps.get()}
                                                      : std::vector<const SSAction*>();
}

void CCFlyAction::Start()
{
    m_disk.attributes->isFlying = true;
    m_flight.Enter(m_disk);
}

void CCFlyAction::Update(float seconds)
{
    if (m_form != m_disk.attributes->form)
        TakeKind();
    m_secondsLeft -= m_disk.IsResident() ? 0 : seconds;
    if (m_inSight.Contains(m_disk.Position()))
        ++m_disk.attributes->ticksInSight;

    if (m_disk.attributes->isDestroyed)
        Finish(SSActionEventType::Interrupted);
    // Collisions can stall a disk in mid-air, which would hold the trial open for ever.
    else if (HasLeft() || m_secondsLeft <= 0 || m_disk.attributes->isCarriedOff)
        Finish(SSActionEventType::Expired);
    else if (m_steps != nullptr && !m_steps->HasEnded())
        RunSteps(seconds);
}

void CCFlyAction::OnEnd(SSActionEventType /*type*/)
{
    if (m_steps != nullptr)
        m_steps->Cancel();
    m_flight.Leave(m_disk);
    m_disk.attributes->isFlying = false;
}

void CCFlyAction::TakeKind()
{
    m_form = m_disk.attributes->form;
    m_inSight = m_field.Grown(m_disk.collider.radiusMetres);
    m_inPlay = m_inSight.Grown(m_disk.collider.radiusMetres);
    m_secondsLeft = m_disk.attributes->kind->lifetimeSeconds;
}

void CCFlyAction::RunSteps(float seconds)
{
    const Pose before = m_disk.transform.current;
    AdvanceChild(*m_steps, seconds);

    // A step such as CCMoveTo writes to the disk's components, and knows nothing of IFlight.
    if (m_disk.transform.current != before)
        m_flight.SetPose(m_disk, m_disk.transform.current);
    m_flight.SetVelocity(m_disk, m_disk.motion->velocity);
}

bool CCFlyAction::HasLeft() const
{
    return m_disk.attributes->HasBeenSeen() && !m_inPlay.Contains(m_disk.Position());
}

} // namespace ufo
