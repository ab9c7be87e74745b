#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Percent.h"
#include "engine/scene/TickAccumulator.h"
#include "model/extras/ExtrasState.h"
#include "view/gui/Text.h"
#include "view/screen/Screens.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

namespace {

using Lines = std::vector<std::string>;

Lines WhatWentWell(const Gui& gui, const ReadOnlyScene& scene, const Standing& standing)
{
    constexpr int kGoodAccuracy = 80;
    const Tally& tally = scene.state.tally;
    Lines lines;
    if (standing.before.round > 0 && standing.after.round > standing.before.round)
        lines.push_back(gui.Say(Text::Furthest, standing.after.round));
    for (std::size_t i = 0; i < scene.preset.counters.size(); ++i)
    {
        if (const std::string& praise = gui.Say(scene.preset.counters[i].praise);
            !praise.empty() && scene.extras.counters[i] > 0)
            lines.push_back(gui.Say(Text::Praise, praise, scene.extras.counters[i]));
    }
    if (tally.shots > 0 && PercentOf(tally.goodShots, tally.shots) >= kGoodAccuracy)
        lines.emplace_back(gui.Say(Text::SteadyAim));
    return lines;
}

Lines WhatIsNext(const Gui& gui, const ReadOnlyScene& scene, const Standing& standing)
{
    const Progress& now = standing.after;
    Lines news;
    Lines goals;
    if (now.openRank > standing.before.openRank && now.openRank < RankCount(scene.preset))
        news.push_back(gui.Say(Text::RankOpened, now.openRank));
    for (const CardKind* card : UnlocksOf(scene.preset))
    {
        if (!now.Meets(card->unlock) && goals.empty())
            goals.push_back(
                gui.Say(Text::ToUnlock, ConditionOf(gui, card->unlock, now), gui.Say(card->name)));
        else if (now.Meets(card->unlock) && !standing.before.Meets(card->unlock))
            news.push_back(gui.Say(Text::NewlyUnlocked, gui.Say(card->name)));
    }
    if (now.openRank + 1 < RankCount(scene.preset))
        goals.push_back(gui.Say(Text::WinToOpen, now.openRank, now.openRank + 1));
    else
        goals.emplace_back(gui.Say(Text::TryDaily));
    news.insert(news.end(), goals.begin(), goals.end());
    return news;
}

void PaintList(Canvas& canvas, std::string_view heading, Colour colour, const Lines& lines, Vec2 at)
{
    constexpr std::size_t kMostLines = 3;
    if (!lines.empty())
        canvas.Write(heading, at, Theme::kHeading.Sized(17).In(colour));
    for (std::size_t i = 0; i < std::min(lines.size(), kMostLines); ++i)
        WriteFitted(canvas, lines[i], at + Vec2{0, 23 * static_cast<float>(i + 1)},
                    Theme::kBody.Sized(16), 350);
}

} // namespace

std::string LossesOf(const Gui& gui, const ReadOnlyScene& scene)
{
    const std::vector<Loss>& losses = scene.extras.losses;
    if (losses.empty())
        return {};
    // Of the counter that fell last.
    const std::size_t counter = losses.back().counter;
    Lines moments;
    int round = 0;
    for (const Loss& loss : losses)
    {
        if (loss.counter != counter)
            continue;
        const int seconds = loss.tick / kTicksPerSecond;
        const std::string clock = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
        if (std::exchange(round, loss.round) == loss.round)
            moments.back() += ", " + clock;
        else
            moments.push_back(gui.Say(Text::LossRound, round, clock));
    }
    const std::string& label = gui.Say(scene.preset.counters[counter].label);
    return gui.Say(Text::Losses, label.empty() ? gui.Say(Text::LossUnnamed) : label,
                   fmt::to_string(fmt::join(moments, " · ")));
}

void PaintDebrief(Gui& gui, const ReadOnlyScene& scene, const Standing& standing, float top)
{
    PaintList(gui.Surface(), gui.Say(Text::WentWell), Theme::kMint,
              WhatWentWell(gui, scene, standing), {280, top});
    PaintList(gui.Surface(), gui.Say(Text::WhatNext), Theme::kGold,
              WhatIsNext(gui, scene, standing), {648, top});
}

} // namespace ufo
