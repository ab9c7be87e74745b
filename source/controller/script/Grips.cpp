#include "controller/script/Grips.h"

#include <algorithm>

namespace ufo {

void Grips::Grab(GameObject& carrier, GameObject& load, float seconds)
{
    carrier.carrying = Carrying{load.id};
    load.carried = Carried{};
    m_grips.push_back({carrier.id, load.id, seconds});
    m_game.mail.Post(DiskGrabbed{load.id, load.Position()});
}

void Grips::Update(float seconds)
{
    const float worldSeconds = seconds * m_game.state.modifiers.timeScale;
    std::erase_if(m_grips, [&](Grip& grip) { return !Hold(grip, worldSeconds); });
}

void Grips::Receive(const DiskEscaped& event)
{
    const auto grip = std::ranges::find(m_grips, event.id, &Grip::carrier);
    if (GameObject* load = grip != m_grips.end() ? m_game.sky.Find(grip->load) : nullptr)
        load->carried->isCarriedOff = true;
}

bool Grips::Hold(Grip& grip, float seconds)
{
    GameObject* carrier = m_game.sky.Find(grip.carrier);
    GameObject* load = m_game.sky.Find(grip.load);
    if (load == nullptr || !load->IsTarget() || load->carried->isCarriedOff)
    {
        if (carrier != nullptr)
            carrier->carrying.reset();
        return false;
    }
    if (carrier == nullptr || !carrier->IsTarget())
    {
        Drop(*load);
        return false;
    }
    if (seconds == 0)
        return true;

    const float hang = 0.6F * carrier->collider.radiusMetres + load->collider.radiusMetres;
    const Vec2 gap = carrier->Position() - Vec2{0, hang} - load->Position();
    const Vec2 velocity =
        carrier->motion->velocity + gap * (1 / std::max(grip.secondsLeft, seconds));
    m_flight.SetVelocity(*load,
                         velocity * std::min(1.0F, kTopSpeed / std::max(Length(velocity), 1.0F)));
    grip.secondsLeft -= seconds;
    return true;
}

void Grips::Drop(GameObject& load)
{
    load.carried.reset();
    m_flight.SetVelocity(load, {});
    m_game.mail.Post(DiskDropped{load.id, load.Position()});
}

} // namespace ufo
