#pragma once

#include "app/Options.h"
#include "model/Profile.h"
#include "model/game/GameSetup.h"
#include "storage/preset/PresetReader.h"
#include "view/IAppAction.h"

#include <filesystem>
#include <string>
#include <vector>

namespace ufo {

/// The reader of presets, which knows the built-in ones by name.
PresetReader MakePresetReader();

bool IsBuiltIn(const std::filesystem::path& preset);

/// Reads the preset that the options name, and tells its warnings. Throws InputError if it has
/// errors, or lacks the round.
PresetFile ReadPresetToPlay(const GameOptions& options);

/// Throws InputError if writing to `output` would destroy the preset, or one that it extends.
void RefuseToOverwrite(const PresetFile& file, const std::string& output);

/// Short enough to read out to a friend.
Seed FreshSeed();

/// The game that a bot plays behind the title.
GameSetup AttractSetup();

/// The presets that the menu offers: the built-in ones, and then those in the player's folder.
std::vector<PresetFile> ReadMenuPresets(const std::filesystem::path& ownFolder);
std::vector<PresetFile> ReadExamples();

PresetEntry EntryFor(const PresetFile& file, const Profile& profile);

} // namespace ufo
