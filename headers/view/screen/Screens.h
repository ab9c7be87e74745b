#pragma once

#include "engine/gui/Gui.h"
#include "engine/math/Box.h"
#include "view/gui/ViewContext.h"

#include <cstddef>
#include <string>
#include <utility>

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
void DraftScreen(const ViewContext& view);
void ResultsScreen(const ViewContext& view);

/// Notices, and the errors of a broken preset. They lie over everything.
void MessageOverlay(const ViewContext& view);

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
/// What is still to do for an unlock.
std::string ConditionOf(const Gui& gui, const Unlock& unlock, const Progress& progress);
/// "Best 1200", with a mark if an assist was on.
std::string BestOf(const Gui& gui, const ScoreTable& table);
/// A daily run's seed is its date.
std::string DayOfSeed(Seed seed);

/// The button at the foot of a page, or Esc.
bool BackButton(Gui& gui, float top);
/// Only on the desktop.
void QuitButton(const ViewContext& view, const Box& box);

} // namespace ufo
