#pragma once

#include "model/game/GameSetup.h"
#include "storage/preset/PresetReader.h"

#include <nlohmann/json_fwd.hpp>

#include <string>

namespace ufo {

// What a page can learn about a preset with no game on the screen. source/web/game/answers.ts says
// what each holds. Those that play need a worker: there is one Director, so one game at a time.

/// Its problems, and if it has no errors, what it defines. This also plays the first moments, so
/// that a preset which is too heavy stalls only a worker.
nlohmann::json CheckOf(const std::string& path);

/// What happened when the perfect bot played it for that many ticks, or when nobody did.
nlohmann::json SurveyOf(const Preset& preset, bool hasBot, int ticks);

/// The places of one round that can be dragged, and the ways that its disks take.
nlohmann::json LayoutOf(const PresetFile& file, int round, Seed seed);

/// The presets to start from, and the colours that have names.
nlohmann::json Catalogue();

} // namespace ufo
