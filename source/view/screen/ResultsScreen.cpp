#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Percent.h"
#include "engine/math/Vec2.h"
#include "engine/scene/TickAccumulator.h"
#include "model/Profile.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameState.h"
#include "view/IAppAction.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

void PaintFigures(Gui& gui, const ReadOnlyScene& scene, float top)
{
    const GameState& state = scene.state;
    const Tally& tally = state.tally;
    const std::string accuracy =
        tally.shots == 0 ? "–" : fmt::format("{}%", PercentOf(tally.goodShots, tally.shots));
    std::vector<std::pair<std::string, std::string>> figures;
    const auto add = [&figures](std::string_view label, std::string value) {
        constexpr std::size_t kMostTiles = 4;
        if (figures.size() < kMostTiles)
            figures.emplace_back(label, std::move(value));
    };
    // With ranks, the debrief has the praise.
    for (std::size_t i = 0; i < scene.preset.counters.size() && scene.preset.ranks.empty(); ++i)
    {
        if (const std::string& praise = gui.Say(scene.preset.counters[i].praise); !praise.empty())
            add(praise, std::to_string(scene.extras.counters[i]));
    }
    add(gui.Say(Text::RoundReached), std::to_string(state.round.number));
    add(gui.Say(Text::Hits), std::to_string(tally.hit - tally.friendsHit));
    // They count shots that strike, so they say nothing of a game that has none.
    if (std::ranges::any_of(scene.preset.disks, &DiskKind::IsStruckByShots))
    {
        add(gui.Say(Text::Accuracy), accuracy);
        add(gui.Say(Text::BestStreak), std::to_string(tally.bestStreak));
    }
    Box tile = Box::At(648 - 92 * static_cast<float>(figures.size()), top, 168, 82);
    for (const auto& [label, value] : figures)
    {
        gui.Surface().Fill(tile, Theme::kRaised, Theme::kWidgetRadius);
        WriteFitted(gui.Surface(), value, tile.Centre() - Vec2{0, 11}, Theme::kTitle.Sized(30),
                    150);
        WriteFitted(gui.Surface(), label, tile.Centre() + Vec2{0, 22},
                    Theme::kSmall.Aligned(Align::Centre), 150);
        tile = Box::At(tile.max.x + 16, tile.min.y, tile.Width(), tile.Height());
    }
}

void PaintFinalScore(Gui& gui, const GameState& state, const Standing& standing, float y)
{
    Canvas& canvas = gui.Surface();
    if (standing.isRecord)
        canvas.DrawArt("fx/glow", {{640, y}, 240, Theme::kGold.Faded(0.3F)});
    WriteFitted(canvas, std::to_string(state.score), {640, y}, Theme::kTitle.Sized(80), 720);
    if (standing.isRecord)
        canvas.Write(gui.Say(Text::NewRecord), {640, y + 64},
                     Theme::kTitle.Sized(22).In(Theme::kGold));
    else if (!standing.isCounted)
        WriteFitted(canvas, gui.Say(Text::NotCounted), {640, y + 64},
                    Theme::kSmall.Aligned(Align::Centre), 720);
}

/// Which game this was, and how to get it again.
std::string OriginOf(const ViewContext& view)
{
    const Gui& gui = view.gui;
    const AppStatus& status = view.app.Status();
    const GameState& state = view.scene.state;
    std::string name = gui.Say(view.scene.preset.name);
    if (!view.scene.preset.ranks.empty())
        name += "  ·  " + gui.Say(Text::RankNumber, state.rank);
    if (status.run.isDaily)
        return gui.Say(Text::DailyLine, name, DayOfSeed(state.seed));
    if (status.host == Host::Workshop)
        return gui.Say(Text::SeedLineInWorkshop, name, state.seed);
    return gui.Say(status.host == Host::Desktop ? Text::SeedLine : Text::SeedLineInPage, name,
                   state.seed);
}

std::string HeadingOf(const Gui& gui, const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    if (state.fault)
        return std::string(gui.Say(Text::Stopped));
    // What a step said as it ended the game is the reason why.
    const Banner& banner = scene.extras.banner;
    if (state.outcomeByStep && banner.text &&
        static_cast<float>(state.tick - banner.firstTick) * kTickSeconds < banner.seconds)
        return gui.Say(*banner.text);
    if (state.outcome == Outcome::Completed)
        return std::string(gui.Say(Text::Completed));
    return state.outcomeByStep ? std::string(gui.Say(Text::Lost))
                               : gui.Say(Text::Failed, state.round.hits, state.round.plan.Quota());
}

void PaintRecentRuns(Gui& gui, const Standing& standing, float top)
{
    const Box chart{{280, top + 22}, {1000, 522}};
    const float pitch = chart.Width() / ScoreTable::kRecentRuns;
    Canvas& canvas = gui.Surface();
    const ScoreTable& table = standing.table;
    canvas.Write(gui.Say(Text::RecentRuns), {280, top}, Theme::kSmall);
    canvas.Fill(Box::At(280, chart.max.y, 720, 1.5F), Theme::kEdge, 0);
    if (table.recent.empty())
    {
        canvas.Write(gui.Say(Text::NoRuns), chart.Centre(), Theme::kSmall.Aligned(Align::Centre));
        return;
    }

    canvas.Write(BestOf(gui, table), {1000, top},
                 Theme::kSmall.In(Theme::kGold).Aligned(Align::Right));
    for (std::size_t i = 0; i < table.recent.size(); ++i)
    {
        const std::int64_t score = table.recent[i].score;
        const float height =
            std::max(4.0F, (chart.Height() - 20) * static_cast<float>(score) /
                               static_cast<float>(std::max<std::int64_t>({table.best, score, 1})));
        const Box bar = Box::At(chart.min.x + pitch * static_cast<float>(i) + 8,
                                chart.max.y - height, pitch - 16, height);
        const bool isThisRun = standing.isCounted && i + 1 == table.recent.size();
        canvas.Fill(bar, isThisRun ? Theme::kGold : Theme::kEdge, 2);
        WriteFitted(canvas, fmt::format("{}{}", score, table.recent[i].isAssisted ? "*" : ""),
                    {bar.Centre().x, bar.min.y - 11},
                    Theme::kSmall.Sized(14).Aligned(Align::Centre), pitch - 4);
    }
}

} // namespace

std::string BestOf(const Gui& gui, const ScoreTable& table)
{
    const bool hasMark =
        table.isBestAssisted || std::ranges::any_of(table.recent, &Run::isAssisted);
    return fmt::format("{} {}{}{}", gui.Say(Text::Best), table.best,
                       table.isBestAssisted ? "*" : "", hasMark ? gui.Say(Text::AssistedNote) : "");
}

void ResultsScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    const GameState& state = view.scene.state;
    const Standing& standing = view.app.Status().standing;
    gui.Dim();
    // The debrief takes its room from the top, and from the chart.
    const bool hasRanks = !view.scene.preset.ranks.empty();
    const float lift = hasRanks ? 44 : 0;
    gui.Panel(Box{{240, hasRanks ? 20.0F : 50.0F}, {1040, 670}});

    const bool isWon = state.outcome == Outcome::Completed;
    WriteFitted(canvas, HeadingOf(gui, view.scene), {640, 102 - lift},
                Theme::kTitle.Sized(32).In(isWon ? Theme::kMint : Theme::kCoral), 720);
    PaintFinalScore(gui, state, standing, 178 - lift * 1.2F);
    PaintFigures(gui, view.scene, 276 - lift * 1.5F);
    if (hasRanks)
        PaintDebrief(gui, view.scene, standing, 316);
    PaintRecentRuns(gui, standing, hasRanks ? 422 : 388);
    WriteFitted(canvas, OriginOf(view), {640, 553}, Theme::kSmall.Aligned(Align::Centre), 720);

    const bool hasNextRank = standing.after.openRank > standing.before.openRank &&
                             standing.after.openRank < RankCount(view.scene.preset);
    const bool isChosen =
        gui.Button(Box::At(280, 588, 234, 52),
                   gui.Say(hasNextRank ? Text::NextRank : Text::PlayAgain), ButtonLook::Primary);
    if (isChosen && hasNextRank)
        view.app.StartRun({standing.after.openRank});
    else if (isChosen || gui.TakeKey(KeyCode::R))
        view.app.Restart();
    const bool isDesktop = view.app.Status().host == Host::Desktop;
    if (gui.Button(Box::At(530, 588, 170, 52), gui.Say(Text::SameSeed)))
        view.app.RestartWithSameSeed();
    if (gui.Button(Box::At(716, 588, isDesktop ? 134 : 284, 52), gui.Say(Text::Menu)) ||
        gui.TakeKey(KeyCode::Escape))
        view.app.ShowMenu();
    QuitButton(view, Box::At(866, 588, 134, 52));
}

} // namespace ufo
