#pragma once

#include "app/Options.h"
#include "model/Profile.h"
#include "model/game/GameSetup.h"
#include "model/replay/Replay.h"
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
/// errors, or lacks the round or the rank.
PresetFile ReadPresetToPlay(const GameOptions& options);

/// Throws InputError if it is damaged, or holds a sound that cannot be played.
Replay OpenReplay(const std::string& file);

/// For all that is said about a user's files from now on.
void SpeakIn(Language language);

/// Throws InputError if writing to `output` would destroy the preset, or one that it extends.
void RefuseToOverwrite(const PresetFile& file, const std::string& output);

/// Short enough to read out to a friend.
Seed FreshSeed();

/// For the daily run: 2027-03-09 is seed 20270309. Today is by the player's own clock.
Seed SeedOfDay(int year, int month, int day);
Seed SeedOfToday();

std::vector<Pick> LockedCards(const Preset& preset, const Progress& progress);

/// The id of its scores from before a release changed its rules, or an empty one.
std::string_view EarlierGameIdOf(const PresetFile& file);

/// The game that a bot plays behind the title.
GameSetup AttractSetup();

/// The built-in presets of the menu, in order.
std::vector<std::string> MenuNames();
/// The presets that the menu offers: the built-in ones, and then those in the player's folder.
std::vector<PresetFile> ReadMenuPresets(const std::filesystem::path& ownFolder);
std::vector<PresetFile> ReadExamples();

PresetEntry EntryFor(const PresetFile& file, const Profile& profile);

} // namespace ufo
