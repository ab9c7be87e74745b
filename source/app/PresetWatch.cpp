#include "app/PresetWatch.h"

#include "app/Library.h"
#include "model/preset/CardRules.h"
#include "model/preset/RoundPlan.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

std::optional<PresetFile> PresetWatch::Poll(float seconds)
{
    constexpr float kSecondsBetweenLooks = 0.15F;
    m_secondsToNextLook -= seconds;
    if (m_secondsToNextLook > 0)
        return std::nullopt;
    m_secondsToNextLook = kSecondsBetweenLooks;
    if (!m_watcher.HasSettledChange())
        return std::nullopt;

    PresetFile file = MakePresetReader().Read(m_path.string(), m_overrides);
    // It may extend other files now.
    m_watcher = FileWatcher(file.sources);
    return file;
}

GameStart StartAfterEdit(const ReadOnlyScene& scene, const Preset& edited)
{
    GameStart start{std::min(scene.state.round.number, RoundCount(edited)),
                    scene.state.round.scoreAtStart};
    for (const std::size_t card : scene.state.hand.Drafted())
    {
        const auto kept =
            std::ranges::find(edited.cards, scene.preset.cards[card].id, &CardKind::id);
        if (kept != edited.cards.end())
            start.drafted.push_back({static_cast<std::size_t>(kept - edited.cards.begin())});
    }
    return start;
}

} // namespace ufo
