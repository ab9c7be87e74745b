#include "controller/flight/CCFlyAction.h"

#include "engine/action/IActionCallback.h"
#include "engine/math/Pose.h"

#include <utility>

namespace ufo {

CCFlyAction::CCFlyAction(GameObject& disk, const Box& field, IFlight& flight,
                         std::unique_ptr<SSAction> steps)
    : m_disk(disk), m_flight(flight), m_steps(std::move(steps)), m_field(field)
{
    NoteSubject(&disk.transform.current);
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
    DiskAttributes& attributes = *m_disk.attributes;
    attributes.secondsLeft -= m_disk.IsResident() ? 0 : seconds;
    if (InSight().Contains(m_disk.Position()))
        ++attributes.ticksInSight;

    if (attributes.isDestroyed)
        Finish(SSActionEventType::Interrupted);
    // Collisions can stall a disk in mid-air, which would hold the trial open for ever.
    else if (HasLeft() || attributes.secondsLeft <= 0)
        Finish(SSActionEventType::Expired);
    else if (m_steps != nullptr && !m_steps->HasEnded())
        RunSteps(seconds);
}

void CCFlyAction::OnEnd(SSActionEventType /*type*/)
{
    if (m_steps != nullptr)
        m_steps->Cancel();
    // A destroyed disk has left already, so that nothing could bump into it.
    if (!m_disk.attributes->isDestroyed)
        m_flight.Leave(m_disk);
    m_disk.attributes->isFlying = false;
}

void CCFlyAction::RunSteps(float seconds)
{
    const Pose pose = m_disk.transform.current;
    const Vec2 velocity = m_disk.motion->velocity;
    AdvanceChild(*m_steps, seconds);
    if (HasEnded())
        return;

    // A step such as CCMoveTo writes to the disk's components, and knows nothing of IFlight.
    if (m_disk.transform.current != pose)
        m_flight.SetPose(m_disk, m_disk.transform.current);
    if (m_disk.motion->velocity != velocity)
        m_flight.SetVelocity(m_disk, m_disk.motion->velocity);
}

} // namespace ufo
