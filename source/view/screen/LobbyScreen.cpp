#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "model/preset/Casting.h"
#include "view/field/DiskArt.h"
#include "view/gui/Text.h"
#include "view/hand/CardFace.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

namespace {

int TopRankOf(const Lobby& lobby)
{
    return std::min(lobby.progress.openRank, RankCount(lobby.preset) - 1);
}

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
    return gui.Button(gui.IsForTouch() ? Box::At(750, 156, 350, 80) : Box::At(750, 174, 350, 54),
                      gui.Say(Text::Daily));
}

/// The round that the player chooses, of the first three that have a boss.
std::optional<int> PracticeButtons(Gui& gui, const Lobby& lobby)
{
    const Preset& preset = lobby.preset;
    Canvas& canvas = gui.Surface();
    std::optional<int> chosen;
    Box box = Box::At(750, 302, 110, 90);
    for (int round = 1; round <= std::ssize(preset.rounds) && box.max.x <= 1100; ++round)
    {
        const auto boss = BossOf(preset, preset.rounds[static_cast<std::size_t>(round - 1)]);
        if (!boss)
            continue;
        if (box.min.x == 750)
            WriteFitted(canvas, gui.Say(Text::Practise, TopRankOf(lobby)), {750, 284},
                        Theme::kHeading.Sized(17).In(Theme::kGold), 350);
        const Vec2 centre = box.Centre() - Vec2{0, 11};
        if (round > lobby.progress.round)
        {
            canvas.Outline(box, Theme::kEdge, Theme::kWidgetRadius, 1.5F);
            canvas.DrawArt("ui/lock", {centre, 30, Theme::kEdge});
        }
        else
        {
            chosen = gui.Button(box, "") ? round : chosen;
            PaintDisk(canvas, LookOf(preset, *boss), {centre, 62});
        }
        canvas.Write(gui.Say(Text::Round, round), centre + Vec2{0, 40},
                     Theme::kSmall.Sized(14).Aligned(Align::Centre));
        box = Box::At(box.max.x + 10, box.min.y, box.Width(), box.Height());
    }
    return chosen;
}

void PaintUnlocks(Gui& gui, const Lobby& lobby)
{
    constexpr std::ptrdiff_t kRows = 4;
    Canvas& canvas = gui.Surface();
    const std::vector<const CardKind*> cards = UnlocksOf(lobby.preset);
    if (cards.empty())
        return;
    const auto isOpen = [&lobby](const CardKind* card) {
        return lobby.progress.Meets(card->unlock);
    };
    const auto next = std::ranges::find_if_not(cards, isOpen);
    WriteFitted(canvas,
                next == cards.end() ? std::string(gui.Say(Text::AllUnlocked))
                                    : gui.Say(Text::NextUnlock, gui.Say((*next)->name)),
                {750, 420}, Theme::kHeading.Sized(17).In(Theme::kGold), 350);

    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(
        next - cards.begin() - 1, 0, std::max<std::ptrdiff_t>(std::ssize(cards) - kRows, 0));
    float y = 454;
    for (auto card = cards.begin() + first;
         card != cards.end() && card - cards.begin() < first + kRows; ++card)
    {
        canvas.DrawArt(IconOf(**card),
                       {{764, y}, 26, isOpen(*card) ? ColourOf(**card) : Theme::kMuted});
        WriteFitted(canvas, gui.Say((*card)->name), {790, y}, Theme::kBody.Sized(18), 160);
        const Colour colour = isOpen(*card)  ? Theme::kMint
                              : card == next ? Theme::kPaper
                                             : Theme::kMuted;
        WriteFitted(canvas,
                    isOpen(*card) ? std::string(gui.Say(Text::IsUnlocked))
                                  : ConditionOf(gui, (*card)->unlock, lobby.progress),
                    {1100, y}, Theme::kSmall.In(colour).Aligned(Align::Right), 140);
        y += 33;
    }
}

void PaintScores(Gui& gui, const Lobby& lobby)
{
    if (!lobby.table.IsEmpty())
        gui.Surface().Write(BestOf(gui, lobby.table), {1100, 636},
                            Theme::kSmall.In(Theme::kGold).Aligned(Align::Right));
    if (lobby.earlierTable.IsEmpty())
        return;
    std::vector<std::int64_t> scores;
    for (const Run& run : lobby.earlierTable.recent)
        scores.insert(scores.begin(), run.score);
    WriteFitted(gui.Surface(),
                gui.Say(Text::EarlierScores, lobby.earlierTable.best,
                        fmt::to_string(fmt::join(scores, ", "))),
                {640, 591}, Theme::kSmall.Sized(14).Aligned(Align::Centre), 950);
}

} // namespace

std::vector<const CardKind*> UnlocksOf(const Preset& preset)
{
    std::vector<const CardKind*> cards;
    for (const CardKind& card : preset.cards)
    {
        if (card.unlock != Unlock())
            cards.push_back(&card);
    }
    std::ranges::stable_sort(cards, {}, [](const CardKind* card) {
        return std::pair(card->unlock.wins, card->unlock.round);
    });
    return cards;
}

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
    gui.Panel(Box::At(150, 40, 980, gui.IsForTouch() ? 680 : 640));
    WriteFitted(gui.Surface(), gui.Say(lobby.preset.name), {640, 90}, Theme::kTitle, 900);
    WriteFitted(gui.Surface(), gui.Say(lobby.preset.description), {640, 138},
                Theme::kBody.Sized(18).Aligned(Align::Centre), 920);
    PaintUnlocks(gui, lobby);
    PaintScores(gui, lobby);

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
    if (const std::optional<int> round = PracticeButtons(gui, lobby))
        chosen = RunChoice{.rank = TopRankOf(lobby), .practisedRound = round};

    if (BackButton(gui, 612))
        view.app.ShowMenu();
    else if (chosen)
        view.app.StartRun(*chosen);
}

} // namespace ufo
