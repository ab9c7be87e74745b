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
#include "model/game/GameState.h"
#include "view/IAppAction.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace ufo {

namespace {

void PaintFigures(Gui& gui, const GameState& state)
{
    const Tally& tally = state.tally;
    const std::string accuracy =
        tally.shots == 0 ? "–" : fmt::format("{}%", PercentOf(tally.goodShots, tally.shots));
    const std::array<std::pair<TextId, std::string>, 4> figures{
        {{Text::RoundReached, std::to_string(state.round.number)},
         {Text::Hits, std::to_string(tally.hit)},
         {Text::Accuracy, accuracy},
         {Text::BestStreak, std::to_string(tally.bestStreak)}}};
    Box tile = Box::At(280, 276, 168, 82);
    for (const auto& [label, value] : figures)
    {
        gui.Surface().Fill(tile, Theme::kRaised, Theme::kWidgetRadius);
        WriteFitted(gui.Surface(), value, tile.Centre() - Vec2{0, 11}, Theme::kTitle.Sized(30),
                    150);
        WriteFitted(gui.Surface(), gui.Say(label), tile.Centre() + Vec2{0, 22},
                    Theme::kSmall.Aligned(Align::Centre), 150);
        tile = Box::At(tile.max.x + 16, tile.min.y, tile.Width(), tile.Height());
    }
}

std::string HeadingOf(const Gui& gui, const GameState& state)
{
    if (state.fault)
        return std::string(gui.Say(Text::Stopped));
    // What a step said as it ended the game is the reason why.
    const Banner& banner = state.banner;
    if (state.outcomeByStep && banner.text != nullptr &&
        static_cast<float>(state.tick - banner.firstTick) * kTickSeconds < banner.seconds)
        return gui.Say(*banner.text);
    if (state.outcome == Outcome::Completed)
        return std::string(gui.Say(Text::Completed));
    return state.outcomeByStep ? std::string(gui.Say(Text::Lost))
                               : gui.Say(Text::Failed, state.round.hits, state.round.plan.Quota());
}

void PaintRecentRuns(Gui& gui, const Standing& standing)
{
    constexpr Box kChart = Box::At(280, 410, 720, 112);
    constexpr float kPitch = kChart.Width() / ScoreTable::kRecentRuns;
    Canvas& canvas = gui.Surface();
    const ScoreTable& table = standing.table;
    canvas.Write(gui.Say(Text::RecentRuns), {280, 388}, Theme::kSmall);
    canvas.Fill(Box::At(280, kChart.max.y, 720, 1.5F), Theme::kEdge, 0);
    if (table.recent.empty())
    {
        canvas.Write(gui.Say(Text::NoRuns), kChart.Centre(), Theme::kSmall.Aligned(Align::Centre));
        return;
    }

    canvas.Write(fmt::format("{} {}", gui.Say(Text::Best), table.best), {1000, 388},
                 Theme::kSmall.In(Theme::kGold).Aligned(Align::Right));
    for (std::size_t i = 0; i < table.recent.size(); ++i)
    {
        const std::int64_t score = table.recent[i].score;
        const float height =
            std::max(4.0F, (kChart.Height() - 20) * static_cast<float>(score) /
                               static_cast<float>(std::max<std::int64_t>({table.best, score, 1})));
        const Box bar = Box::At(kChart.min.x + kPitch * static_cast<float>(i) + 8,
                                kChart.max.y - height, kPitch - 16, height);
        const bool isThisRun = standing.isCounted && i + 1 == table.recent.size();
        canvas.Fill(bar, isThisRun ? Theme::kGold : Theme::kEdge, 2);
        WriteFitted(canvas, std::to_string(score), {bar.Centre().x, bar.min.y - 11},
                    Theme::kSmall.Sized(14).Aligned(Align::Centre), kPitch - 4);
    }
}

} // namespace

void ResultsScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    const GameState& state = view.scene.state;
    const Standing& standing = view.app.Status().standing;
    gui.Dim();
    gui.Panel(Box::At(240, 50, 800, 620));

    const bool isDesktop = view.app.Status().host == Host::Desktop;
    const bool isWon = state.outcome == Outcome::Completed;
    const std::string heading = HeadingOf(gui, state);
    WriteFitted(canvas, heading, {640, 102},
                Theme::kTitle.Sized(32).In(isWon ? Theme::kMint : Theme::kCoral), 720);
    if (standing.isRecord)
        canvas.DrawArt("fx/glow", {{640, 178}, 240, Theme::kGold.Faded(0.3F)});
    WriteFitted(canvas, std::to_string(state.score), {640, 178}, Theme::kTitle.Sized(80), 720);
    if (standing.isRecord)
        canvas.Write(gui.Say(Text::NewRecord), {640, 242},
                     Theme::kTitle.Sized(22).In(Theme::kGold));
    else if (!standing.isCounted)
        WriteFitted(canvas, gui.Say(Text::NotCounted), {640, 242},
                    Theme::kSmall.Aligned(Align::Centre), 720);
    PaintFigures(gui, state);
    PaintRecentRuns(gui, standing);
    WriteFitted(canvas,
                gui.Say(isDesktop ? Text::SeedLine : Text::SeedLineInPage,
                        gui.Say(view.scene.preset.name), state.seed),
                {640, 553}, Theme::kSmall.Aligned(Align::Centre), 720);

    if (gui.Button(Box::At(280, 588, 234, 52), gui.Say(Text::PlayAgain), ButtonLook::Primary) ||
        gui.TakeKey(KeyCode::R))
        view.app.Restart();
    if (gui.Button(Box::At(530, 588, 170, 52), gui.Say(Text::SameSeed)))
        view.app.RestartWithSameSeed();
    if (gui.Button(Box::At(716, 588, isDesktop ? 134 : 284, 52), gui.Say(Text::Menu)) ||
        gui.TakeKey(KeyCode::Escape))
        view.app.ShowMenu();
    QuitButton(view, Box::At(866, 588, 134, 52));
}

} // namespace ufo
