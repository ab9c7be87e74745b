#include "app/PresetWatch.h"

#include "app/Library.h"
#include "model/extras/ExtrasState.h"
#include "model/preset/CardRules.h"
#include "model/preset/RoundPlan.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

std::optional<PresetFile> PresetWatch::Poll(float seconds)
{
    constexpr float kSecondsBetweenLooks = 0.05F;
    m_secondsToNextLook -= seconds;
    if (m_secondsToNextLook > 0)
        return std::nullopt;
    m_secondsToNextLook = kSecondsBetweenLooks;
    if (!m_watcher.HasSettledChange())
        return std::nullopt;

    PresetFile file = MakePresetReader().Read(m_path.string(), m_overrides);
    // It may extend other files now.
    m_watcher = FileWatcher(file.AllSources());
    return file;
}

namespace {

template <typename Entry>
std::optional<Pick> Namesake(const Entry& old, const std::vector<Entry>& entries)
{
    const auto found = std::ranges::find(entries, old.id, &Entry::id);
    if (found == entries.end())
        return std::nullopt;
    return Pick{static_cast<std::size_t>(found - entries.begin())};
}

} // namespace

GameStart StartAfterEdit(const ReadOnlyScene& scene, const Preset& edited)
{
    GameStart start{std::min(scene.state.round.number, RoundCount(edited)),
                    scene.state.round.scoreAtStart};
    const Hand& hand = scene.extras.hand;
    const std::size_t startingRelics = FirstCardsOf(scene.preset, scene.state.rank).size() -
                                       (hand.Deck().size() - hand.Drafted().size());
    for (const auto drafted : {hand.Drafted(), hand.Relics().subspan(startingRelics)})
    {
        for (const std::size_t card : drafted)
        {
            if (const std::optional<Pick> kept = Namesake(scene.preset.cards[card], edited.cards))
                start.drafted.push_back(*kept);
        }
    }

    if (const std::optional<std::size_t> route = scene.extras.route;
        route && scene.state.phase != GamePhase::Draft)
    {
        if (const std::optional<Pick> kept = Namesake(scene.preset.cards[*route], edited.cards))
            start.route = {*kept};
    }

    // One that has not moved yet takes its edited `start`.
    for (std::size_t i = 0; i < scene.preset.counters.size(); ++i)
    {
        const int value = scene.extras.countersAtStart[i];
        const std::optional<Pick> kept = Namesake(scene.preset.counters[i], edited.counters);
        if (kept && value != scene.preset.counters[i].start)
            start.counters.push_back({{*kept}, value});
    }
    return start;
}

} // namespace ufo
