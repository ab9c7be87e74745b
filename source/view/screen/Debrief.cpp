#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Percent.h"
#include "model/extras/ExtrasState.h"
#include "view/gui/Text.h"
#include "view/screen/Screens.h"

#include <algorithm>
#include <cstddef>
#include <string>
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
    for (const CardKind& card : scene.preset.cards)
    {
        if (!now.Meets(card.unlock))
            goals.push_back(
                gui.Say(Text::ToUnlock, ConditionOf(gui, card.unlock, now), gui.Say(card.name)));
        else if (!standing.before.Meets(card.unlock))
            news.push_back(gui.Say(Text::NewlyUnlocked, gui.Say(card.name)));
    }
    goals.resize(std::min<std::size_t>(goals.size(), 1));
    goals.push_back(now.openRank + 1 < RankCount(scene.preset)
                        ? gui.Say(Text::WinToOpen, now.openRank, now.openRank + 1)
                        : std::string(gui.Say(Text::TryDaily)));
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

void PaintDebrief(Gui& gui, const ReadOnlyScene& scene, const Standing& standing, float top)
{
    PaintList(gui.Surface(), gui.Say(Text::WentWell), Theme::kMint,
              WhatWentWell(gui, scene, standing), {280, top});
    PaintList(gui.Surface(), gui.Say(Text::WhatNext), Theme::kGold,
              WhatIsNext(gui, scene, standing), {648, top});
}

} // namespace ufo
