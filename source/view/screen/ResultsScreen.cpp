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

/// The line under the score, and its colour.
std::pair<std::string, Colour> VerdictOf(const Gui& gui, const AppStatus& status,
                                         std::int64_t score)
{
    const auto say = [&gui](TextId text, Colour colour) {
        return std::pair(std::string(gui.Say(text)), colour);
    };
    if (status.mode == AppMode::Replaying)
        return say(Text::ReplayNote, Theme::kMuted);
    if (status.run.practisedRound)
        return say(Text::PracticeNote, Theme::kMuted);
    if (const auto goal = status.run.scoreToBeat)
        return score > *goal
                   ? std::pair(gui.Say(Text::ChallengeWon, *goal, score - *goal), Theme::kMint)
                   : std::pair(gui.Say(Text::ChallengeLost, *goal, *goal + 1 - score),
                               Theme::kPaper);
    if (status.standing.isRecord)
        return say(Text::NewRecord, Theme::kGold);
    return status.standing.isCounted ? std::pair(std::string(), Colour())
                                     : say(Text::NotCounted, Theme::kMuted);
}

void PaintFinalScore(Gui& gui, const AppStatus& status, std::int64_t score, float y)
{
    Canvas& canvas = gui.Surface();
    if (status.standing.isRecord && status.mode == AppMode::Playing)
        canvas.DrawArt("fx/glow", {{640, y}, 240, Theme::kGold.Faded(0.3F)});
    WriteFitted(canvas, status.run.practisedRound ? "–" : std::to_string(score), {640, y},
                Theme::kTitle.Sized(80), 720);
    const auto [verdict, colour] = VerdictOf(gui, status, score);
    WriteFitted(canvas, verdict, {640, y + 62},
                (colour == Theme::kMuted ? Theme::kSmall : Theme::kTitle.Sized(22))
                    .In(colour)
                    .Aligned(Align::Centre),
                720);
}

/// Which game this was.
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
    return gui.Say(status.host == Host::Workshop ? Text::SeedLineInWorkshop : Text::SeedLine, name,
                   state.seed);
}

std::string HeadingOf(const Gui& gui, const AppStatus& status, const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    if (state.fault)
        return std::string(gui.Say(Text::Stopped));
    if (status.mode == AppMode::Replaying)
        return std::string(gui.Say(Text::ReplayEnded));
    if (status.run.practisedRound && state.outcome == Outcome::Completed)
        return std::string(gui.Say(Text::PracticeWon));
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
    const Box chart{{280, top + 22}, {1000, 516}};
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

void Buttons(const ViewContext& view, float top)
{
    Gui& gui = view.gui;
    const AppStatus& status = view.app.Status();
    const bool isReplay = status.mode == AppMode::Replaying;
    const bool canQuit = status.host == Host::Desktop;
    const bool canChallenge = status.canChallenge && !view.scene.state.fault;
    // Each takes its share of the row.
    const float whole =
        190 + (isReplay ? 0.0F : 140) + (canChallenge ? 220.0F : 0) + (canQuit ? 190.0F : 100);
    float left = 256;
    const auto next = [&](float share) {
        const float width = 780 * share / whole;
        return FootButton(gui, std::exchange(left, left + width), top, width - 12);
    };

    const int openRank = status.standing.after.openRank;
    const bool hasNextRank = !isReplay && openRank > status.standing.before.openRank &&
                             openRank < RankCount(view.scene.preset);
    const std::string first =
        hasNextRank ? std::string(gui.Say(Text::NextRank))
                    : WithKey(gui, isReplay ? Text::WatchAgain : Text::PlayAgain, "R");
    const bool isChosen = gui.Button(next(190), first, ButtonLook::Primary);
    if (isChosen && hasNextRank)
        view.app.StartRun({openRank});
    else if (isChosen || gui.TakeKey(KeyCode::R))
        view.app.Restart();
    if (!isReplay && gui.Button(next(140), gui.Say(Text::SameSeed)))
        view.app.RestartWithSameSeed();
    if (canChallenge && gui.Button(next(220), gui.Say(Text::Challenge)))
        view.app.OfferChallenge();
    if (gui.Button(next(100), gui.Say(Text::Menu)) || gui.TakeKey(KeyCode::Escape))
        view.app.ShowMenu();
    QuitButton(view, next(90));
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
    const AppStatus& status = view.app.Status();
    gui.Dim();
    // A replay and a practice have no place among the runs. A debrief takes its room from the top,
    // and from the chart.
    const bool isRun = status.mode == AppMode::Playing && !status.run.practisedRound;
    const bool hasDebrief = isRun && !view.scene.preset.ranks.empty();
    const float lift = hasDebrief ? 44.0F : isRun ? 0.0F : -60.0F;
    const float foot = isRun ? 590 : 520;
    gui.Panel(Box{{240, 50 - lift * 0.9F}, {1040, FootButton(gui, 0, foot, 0).max.y + 26}});

    const bool isLost = state.phase == GamePhase::Over && state.outcome != Outcome::Completed;
    WriteFitted(canvas, HeadingOf(gui, status, view.scene), {640, 102 - lift},
                Theme::kTitle.Sized(32).In(isLost ? Theme::kCoral : Theme::kMint), 720);
    PaintFinalScore(gui, status, state.score, 178 - lift * 1.2F);
    PaintFigures(gui, view.scene, 276 - lift * 1.5F);
    if (hasDebrief)
        PaintDebrief(gui, view.scene, status.standing, 316);
    if (isRun)
        PaintRecentRuns(gui, status.standing, hasDebrief ? 422 : 388);
    const TextStyle small = Theme::kSmall.Aligned(Align::Centre);
    WriteFitted(canvas, LossesOf(gui, view.scene), {640, foot - 51},
                small.Sized(20).In(Theme::kCoral), 770);
    WriteFitted(canvas, OriginOf(view), {640, foot - 25}, small, 720);
    Buttons(view, foot);
}

} // namespace ufo
