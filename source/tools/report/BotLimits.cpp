#include "tools/report/BotLimits.h"

#include "engine/config/Translation.h"
#include "storage/lint/detail/ScriptWalk.h"

#include <algorithm>
#include <optional>
#include <string_view>

namespace ufo {

namespace {

bool HasText(const LocalText& text)
{
    return !text.In(Language::English).empty();
}

bool MustBeRead(const Preset& preset, const ScriptWalk& walk)
{
    const auto isWrittenOn = [](const DiskKind& disk) {
        return disk.IsStruckByShots() && HasText(disk.text);
    };
    const auto writesOnTarget = [&preset](const StepSite& site) {
        const auto isTarget = [&preset](const Pick& pick) {
            return preset.disks[pick.index].IsStruckByShots();
        };
        const StepArgument* on = site.step->Given("on");
        if (const auto kind = on != nullptr ? KindIn(*on) : std::nullopt)
            return HasText(site.step->text) && isTarget({*kind});
        const std::span<const Pick> kinds = PicksOf(*site.step, Takes::Disks);
        return site.step->type->Has(Trait::Launches) && HasText(site.step->text) &&
               (kinds.empty() || std::ranges::any_of(kinds, isTarget));
    };
    return std::ranges::count_if(preset.disks, isWrittenOn) > 1 ||
           std::ranges::any_of(walk.steps, writesOnTarget);
}

std::string_view WhyNot(const Preset& preset)
{
    const ScriptWalk walk(preset);
    const auto anyDisk = [&preset](auto test) { return std::ranges::any_of(preset.disks, test); };
    if (anyDisk([](const DiskKind& disk) { return disk.shot == ShotEffect::Touch; }))
        return "It has disks to touch, and a bot does not know what a touch does.";
    if (anyDisk([](const DiskKind& disk) { return disk.shot == ShotEffect::Pass; }) &&
        !anyDisk([](const DiskKind& disk) { return disk.IsStruckByShots() && !disk.IsFriend(); }))
        return "Shots pass through its disks, and a bot does not know where else to click.";
    if (std::ranges::any_of(walk.steps, [](const StepSite& site) {
            return site.step->type->Has(Trait::Launches) &&
                   KeyWithRole(*site.step, Role::Shot) != nullptr;
        }))
        return "A click launches something, and a bot does not know where that will go.";
    if (MustBeRead(preset, walk))
        return "Its targets have texts, and a bot cannot read.";
    return {};
}

} // namespace

std::string ExcuseOf(BotKind bot, const Preset& preset)
{
    const std::string_view why = bot == BotKind::None || bot == BotKind::Spam ? "" : WhyNot(preset);
    if (why.empty())
        return {};
    return Tr("{}: the bots cannot play this game, so there are no figures.\n{}\nPlay it "
              "yourself. The spam bot shows what clicking at random gives.\n",
              preset.name.In(MessageLanguage()), Translated(why));
}

} // namespace ufo
