#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "view/gui/Text.h"
#include "view/hand/CardFace.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace ufo {

namespace {

bool RankRow(Gui& gui, const Box& row, const Lobby& lobby, int number)
{
    const Rank& rank = lobby.preset.ranks[static_cast<std::size_t>(number)];
    const bool isOpen = number <= lobby.progress.openRank;
    Canvas& canvas = gui.Surface();
    const bool hasFired =
        isOpen &&
        gui.Button(row, "",
                   number == lobby.progress.openRank ? ButtonLook::Primary : ButtonLook::Plain);
    if (!isOpen)
        canvas.Outline(row, Theme::kEdge, Theme::kWidgetRadius, 1.5F);

    const bool isNext = number == lobby.progress.openRank;
    const Colour ink = isNext ? Theme::kInk : isOpen ? Theme::kPaper : Theme::kMuted;
    WriteFitted(canvas, gui.Say(Text::RankTitled, number, gui.Say(rank.name)),
                row.min + Vec2{20, 22}, Theme::kHeading.Sized(20).In(ink), 470);
    WriteFitted(canvas, isOpen ? gui.Say(rank.text) : gui.Say(Text::RankLocked, number - 1),
                row.min + Vec2{20, 48}, Theme::kSmall.In(ink), 470);
    if (!isNext)
        canvas.DrawArt(isOpen ? "icons/star" : "ui/lock",
                       {row.max - Vec2{34, 34}, 30, isOpen ? Theme::kGold : Theme::kEdge});
    return hasFired;
}

bool DailyButton(Gui& gui, const Lobby& lobby)
{
    std::optional<std::int64_t> best;
    for (const Run& run : lobby.table.recent)
    {
        if (run.seed == lobby.dailySeed)
            best = std::max(best.value_or(run.score), run.score);
    }
    const std::string day = DayOfSeed(lobby.dailySeed);
    WriteFitted(gui.Surface(),
                best ? gui.Say(Text::DailyBest, day, *best) : gui.Say(Text::DailyHint, day),
                {925, 248}, Theme::kSmall.Sized(15).Aligned(Align::Centre), 350);
    return gui.Button(Box::At(750, 174, 350, 54), gui.Say(Text::Daily));
}

void PaintUnlocks(Gui& gui, const Lobby& lobby)
{
    constexpr float kLowest = 560;
    Canvas& canvas = gui.Surface();
    float y = 326;
    for (const CardKind& card : lobby.preset.cards)
    {
        if (card.unlock == Unlock() || y > kLowest)
            continue;
        const bool isOpen = lobby.progress.Meets(card.unlock);
        canvas.DrawArt(isOpen ? IconOf(card) : "ui/lock",
                       {{768, y}, 28, isOpen ? ColourOf(card) : Theme::kEdge});
        WriteFitted(canvas, gui.Say(card.name), {794, y}, Theme::kBody.Sized(18), 160);
        WriteFitted(canvas,
                    isOpen ? std::string(gui.Say(Text::IsUnlocked))
                           : ConditionOf(gui, card.unlock, lobby.progress),
                    {1100, y},
                    Theme::kSmall.In(isOpen ? Theme::kMint : Theme::kMuted).Aligned(Align::Right),
                    140);
        y += 44;
    }
    if (y > 326)
        canvas.Write(gui.Say(Text::Unlocks), {750, 290},
                     Theme::kHeading.Sized(18).In(Theme::kGold));
}

} // namespace

std::string ConditionOf(const Gui& gui, const Unlock& unlock, const Progress& progress)
{
    return progress.wins < unlock.wins ? gui.Say(Text::NeedsWins, progress.wins, unlock.wins)
                                       : gui.Say(Text::NeedsRound, unlock.round);
}

std::string DayOfSeed(Seed seed)
{
    return fmt::format("{:04}-{:02}-{:02}", seed / 10000, seed / 100 % 100, seed % 100);
}

void LobbyScreen(const ViewContext& view)
{
    constexpr int kRows = 5;
    Gui& gui = view.gui;
    const Lobby& lobby = view.app.Status().lobby.value();
    gui.Dim();
    gui.Panel(Box::At(150, 40, 980, 640));
    WriteFitted(gui.Surface(), gui.Say(lobby.preset.name), {640, 90}, Theme::kTitle, 900);
    WriteFitted(gui.Surface(), gui.Say(lobby.preset.description), {640, 138},
                Theme::kBody.Sized(18).Aligned(Align::Centre), 920);
    PaintUnlocks(gui, lobby);
    if (!lobby.table.IsEmpty())
        gui.Surface().Write(BestOf(gui, lobby.table), {1100, 630},
                            Theme::kSmall.In(Theme::kGold).Aligned(Align::Right));

    // Of many ranks, those around the highest that is open.
    const int count = RankCount(lobby.preset);
    const int first =
        std::clamp(lobby.progress.openRank + 2 - kRows, 0, std::max(count - kRows, 0));
    std::optional<RunChoice> chosen;
    Column column{Box::At(180, 174, 540, 68), 14};
    for (int rank = first; rank < std::min(count, first + kRows); ++rank)
    {
        if (RankRow(gui, column.Take(), lobby, rank))
            chosen = RunChoice{rank};
    }
    if (DailyButton(gui, lobby))
        chosen = RunChoice{.isDaily = true};

    if (BackButton(gui, 606))
        view.app.ShowMenu();
    else if (chosen)
        view.app.StartRun(*chosen);
}

} // namespace ufo
