#pragma once

#include "engine/config/FileWatcher.h"
#include "model/game/GameSetup.h"
#include "model/game/ReadOnlyScene.h"
#include "model/preset/Preset.h"
#include "storage/preset/PresetReader.h"

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

/// Looks a few times a second for a save of a preset, of a file that it extends, or of a picture.
class PresetWatch
{
public:
    /// Watches nothing.
    PresetWatch() = default;
    explicit PresetWatch(const PresetFile& file)
        : m_path(file.path), m_overrides(file.overrides), m_watcher(file.AllSources())
    {}

    /// The file as it now reads, good or bad, once after each save.
    std::optional<PresetFile> Poll(float seconds);

private:
    std::filesystem::path m_path;
    std::vector<std::string> m_overrides;
    FileWatcher m_watcher;
    float m_secondsToNextLook = 0;
};

/// Where a game should go on with an edited preset: at the start of its current round, with the
/// score and the counters that it had then, and those of its drafted cards that still exist.
GameStart StartAfterEdit(const ReadOnlyScene& scene, const Preset& edited);

} // namespace ufo
