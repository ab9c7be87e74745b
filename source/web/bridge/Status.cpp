#include "web/bridge/Status.h"

#include "engine/config/LocalText.h"
#include "web/bridge/PresetLines.h"

#include <cstddef>
#include <vector>

namespace ufo {

namespace {

/// Built-in art is empty until the page has fetched it.
Ids UnfetchedFilesOf(const Preset& preset)
{
    Ids names;
    for (const std::vector<HeldFile>* files : {&preset.pictures, &preset.audio})
    {
        for (const HeldFile& file : *files)
        {
            if (file.bytes.empty())
                names.push_back(file.id);
        }
    }
    return names;
}

/// In fractions of the field.
nlohmann::json PickedDiskOf(PageGame& game)
{
    const GameObject* disk = game.PickedDisk();
    if (disk == nullptr)
        return nullptr;
    const ReadOnlyScene scene = game.Runner().Scene().View();
    const Vec2 field = scene.sky.Bounds().max;
    return {{"x", disk->Position().x / field.x},
            {"y", disk->Position().y / field.y},
            {"width", 2 * disk->collider.radiusMetres / field.x},
            {"lines", LiveLinesOf(scene, game.PlayedFile(), disk->id).running}};
}

} // namespace

nlohmann::json StatusOf(PageGame& game)
{
    const AppStatus& status = game.Manager().Status();
    const Playback& playback = game.Runner().Status();
    const ReadOnlyScene scene = game.Runner().Scene().View();
    const LiveLines lines =
        status.host == Host::Workshop ? LiveLinesOf(scene, game.PlayedFile()) : LiveLines();
    return {{"isMenu", status.mode == AppMode::Menu},
            {"isPlaying", game.IsPlaying()},
            {"isPaused", playback.isPaused},
            {"isOver", scene.state.phase == GamePhase::Over},
            {"isAtStake", status.mode == AppMode::Playing && scene.state.phase != GamePhase::Over &&
                              scene.state.HasBegun()},
            {"isInspecting", game.View().IsInspecting()},
            {"isFullscreen", status.settings.isFullscreen},
            {"language", kLanguageCodes[static_cast<std::size_t>(status.settings.language)]},
            {"hasMissedGlyph", game.GameCanvas().HasMissedGlyph()},
            {"unfetched", game.PlayedFile().empty() ? Ids() : UnfetchedFilesOf(scene.preset)},
            {"lacksExamples", !status.presets.empty() && status.examples.empty()},
            {"seed", scene.state.seed},
            {"rank", scene.state.rank},
            {"isDaily", status.run.isDaily},
            {"challengesOffered", status.challengesOffered},
            {"picked", PickedDiskOf(game)},
            {"file", game.PlayedFile()},
            {"tick", playback.seekTick.value_or(scene.state.tick)},
            {"endTick", playback.timeline.EndTick()},
            {"score", scene.state.score},
            {"round", scene.state.round.number},
            {"rounds", RoundCount(scene.preset)},
            {"runningLines", lines.running},
            {"holdingLines", lines.holding}};
}

} // namespace ufo
