#include "controller/card/CardEffect.h"

#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"

namespace ufo {

void CardEffect::Update(float seconds)
{
    if (m_secondsLeft <= seconds)
        return FinishWith(seconds - m_secondsLeft);
    m_secondsLeft -= seconds;
    Apply(State().modifiers, seconds);
    Extras().effects.push_back({Call().card,
                                m_secondsLeft,
                                m_secondsInAll,
                                {Centre(), Spec().ReachMetres(Extras().counters)}});
}

bool CardEffect::TakePlace()
{
    m_place = Where();
    return m_place.has_value();
}

std::span<GameObject* const> CardEffect::EnemiesWithin(float metres) const
{
    std::vector<GameObject*>& found = Tools().found;
    Tools().game.sky.FindTargets({Centre(), metres}, 1, found);
    std::erase_if(found, [](const GameObject* disk) { return !disk->IsEnemy(); });
    // Only steps can ask this thousands of times in a tick.
    constexpr std::size_t kDisksAStep = 16;
    if (Call().script != nullptr)
        Owner().Scene().limits.AllowWork(Spec().mention.place, found.size() / kDisksAStep);
    return found;
}

} // namespace ufo
