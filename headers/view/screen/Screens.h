#pragma once

#include "engine/gui/Gui.h"
#include "engine/math/Box.h"
#include "view/gui/ViewContext.h"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

// The screens that lie over the game. Each is one function that lays out, reacts and paints: that
// is immediate mode. Those that lead to another page return the one to show next.

enum class Page
{
    Home,
    Presets,
    HowToPlay,
    Settings,
    AskRestart,
    AskMenu,
    AskQuit
};

Page TitleScreen(const ViewContext& view);
Page PauseScreen(const ViewContext& view);
/// Asks before a click in a pause ends the run. `page` is one of the three Ask pages.
Page AskScreen(const ViewContext& view, Page page);
Page HowToPlayScreen(const ViewContext& view);
Page SettingsScreen(const ViewContext& view);
/// `sheet` is which part of a long list shows.
Page PresetScreen(const ViewContext& view, std::size_t& sheet);
/// Only while the status has a lobby.
void LobbyScreen(const ViewContext& view);

/// The offer that a finger rests on. A tap takes it, and a longer hold only reads it.
struct HeldOffer
{
    std::optional<std::size_t> index;
    float seconds = 0;
};

void DraftScreen(const ViewContext& view, HeldOffer& held);
void ResultsScreen(const ViewContext& view);

/// Notices, and the errors of a broken preset. They lie over everything.
void MessageOverlay(const ViewContext& view, bool isOverResults);

/// Hands out equal boxes, one under another.
struct Column
{
    Box next;
    float gap = 14;

    Box Take()
    {
        return std::exchange(next,
                             Box::At(next.min.x, next.max.y + gap, next.Width(), next.Height()));
    }
};

/// What went well and what is next, for the results of a preset that has ranks.
void PaintDebrief(Gui& gui, const ReadOnlyScene& scene, const Standing& standing, float top);
/// What was lost and when, in one line. Empty if nothing was.
std::string LossesOf(const Gui& gui, const ReadOnlyScene& scene);
/// The cards that must be unlocked, the soonest first.
std::vector<const CardKind*> UnlocksOf(const Preset& preset);
/// What is still to do for an unlock.
std::string ConditionOf(const Gui& gui, const Unlock& unlock, const Progress& progress);
/// "Best 1200", with a mark if an assist was on.
std::string BestOf(const Gui& gui, const ScoreTable& table);
/// A daily run's seed is its date.
std::string DayOfSeed(Seed seed);

/// The box of a button at the foot of a page. For a finger it grows downwards.
Box FootButton(const Gui& gui, float left, float top, float width);
/// "Restart (R)", where there are keys.
std::string WithKey(const Gui& gui, TextId label, std::string_view key);
/// The button at the foot of a page, or Esc.
bool BackButton(Gui& gui, float top);
/// Only on the desktop.
void QuitButton(const ViewContext& view, const Box& box);

} // namespace ufo
