#include "controller/card/CardEffect.h"

namespace ufo {

void CardEffect::Update(float seconds)
{
    m_secondsLeft -= seconds;
    if (m_secondsLeft <= 0)
    {
        Finish();
        return;
    }
    Apply(State().modifiers, seconds);
    State().effects.push_back(
        {m_call.card, m_secondsLeft, m_secondsInAll, {Point(), m_call.spec.ReachMetres()}});
}

std::span<GameObject* const> CardEffect::EnemiesWithin(float metres) const
{
    std::vector<GameObject*>& found = Tools().found;
    Tools().game.sky.FindTargets({Point(), metres}, 1, found);
    std::erase_if(found, [](const GameObject* disk) { return !disk->IsEnemy(); });
    return found;
}

} // namespace ufo
