#pragma once

#include "engine/config/LocalText.h"
#include "engine/physics/SpatialKind.h"
#include "engine/platform/GameLoop.h"
#include "engine/platform/Window.h"
#include "model/game/GameSetup.h"
#include "tools/bot/Bots.h"
#include "view/IAppAction.h"

#include <optional>
#include <string>

namespace ufo {

// What the command line asks for.

/// For every command that opens a window.
struct WindowOptions
{
    WindowSize size;
    bool isFullscreen = false;
    bool isMuted = false;
    bool isInspecting = false;
    std::optional<Language> language;
    std::optional<int> frames; ///< Unpaced frames of 1/60 s, after which it quits.
    std::string screenshotFile;
    /// In place of `size`, open as the last window closed, or else to fit the display.
    bool remembersPlace = false;
    Host host = Host::Desktop;
    std::vector<PlannedClick> clicks{};
    bool prefersCalm = false; ///< The system asks for reduced motion.
};

/// For every command that starts games.
struct GameOptions
{
    std::string preset = "arcade";
    std::optional<Seed> seed{};
    int round = 1;
    std::optional<BotKind> bot{};
    std::string recordFile{};
    std::string traceFile{};
    std::vector<std::string> overrides{}; ///< Each is `PATH=VALUE`.
    int rank = 0;
    bool isDaily = false; ///< The seed is then a day's.
    std::optional<std::int64_t> scoreToBeat{};
};

/// The values to try one key with.
struct Sweep
{
    std::string path;
    std::vector<std::string> values;
};

struct SimulateOptions
{
    int games = 1;
    int mostTicks = 3600 * kTicksPerSecond;
    SpatialKind spatial = kDefaultSpatial;
    bool printsJson = false;
    std::string chartFile;
    std::optional<Sweep> sweep{};
    std::optional<int> jobs{};
};

} // namespace ufo
