#include "model/keys/Key.h"
#include "model/preset/Arcs.h"
#include "model/preset/Preset.h"
#include "model/preset/PresetChecks.h"
#include "model/preset/RoundPlan.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

using Findings = std::vector<Finding>;

bool Names(const std::vector<Pick>& picks, std::size_t index)
{
    return std::ranges::any_of(
        picks, [index](const Pick& pick) { return pick.index == index && pick.weight > 0; });
}

void CheckLauncher(const Preset& preset, std::size_t index, Findings& findings)
{
    constexpr int kSamples = 60;
    constexpr float kGlimpseSeconds = 0.5F;
    const std::string& id = preset.launchers[index].id;
    const std::vector<Arc> arcs = SampleArcs(preset, index, kSamples);
    const auto glimpsed = std::ranges::count_if(
        arcs, [](const Arc& arc) { return arc.secondsInSight < kGlimpseSeconds; });
    // Without gravity, the top is as good a way out as any.
    const auto overshot =
        preset.world.gravity > 0 ? std::ranges::count(arcs, ArcEnd::Top, &Arc::end) : 0;

    if (arcs.empty())
        findings.push_back({{"launchers", id},
                            fmt::format("launcher '{}' is unused", id),
                            "name it in a round, or remove it",
                            true});
    else if (2 * glimpsed > kSamples)
        findings.push_back({{"launchers", id},
                            fmt::format("most disks from '{}' leave the field at once", id),
                            "aim it into the field: 0 is right, 90 up, 180 left, 270 down"});
    else if (2 * overshot > kSamples)
        findings.push_back({{"launchers", id},
                            fmt::format("most disks from '{}' leave through the top", id),
                            "lower the speed or the angle, or raise world.gravity"});
}

void CheckDiskIsUsed(const Preset& preset, std::size_t index, Findings& findings)
{
    const bool isLaunched = std::ranges::any_of(preset.rounds, [index](const RoundRules& round) {
        return Names(round.disks, index) || Names(round.lead, index);
    });
    const bool isPiece = std::ranges::any_of(
        preset.disks, [index](const DiskKind& disk) { return Names(disk.split.into, index); });
    const std::string& id = preset.disks[index].id;
    if (!isLaunched && !isPiece)
        findings.push_back({{"disks", id},
                            fmt::format("disk '{}' is unused", id),
                            "name it in a round's disks, or remove it",
                            true});
}

/// Where shells come back, they set no limit worth warning of.
std::optional<int> ShellsIn(const RoundRules& round)
{
    if (round.shells == 0 || (round.reloadSeconds > 0 && !round.IsSustained()))
        return std::nullopt;
    const float reloaded =
        round.reloadSeconds > 0 ? std::min(round.sustainSeconds / round.reloadSeconds, 1e6F) : 0;
    return round.shells * round.trials + static_cast<int>(reloaded);
}

void CheckQuota(const Preset& preset, std::size_t index, Findings& findings)
{
    const RoundRules& round = preset.rounds[index];
    const std::vector<std::string> path{"rounds", std::to_string(index), "quota"};
    // A line of splits yields fewer than twice as many disks as its last generation.
    const double disks =
        round.trials * double{round.count.max} * (2 * MostPiecesIn(preset, round) - 1);
    if (const auto shells = ShellsIn(round); shells && round.quota > *shells)
        findings.push_back(
            {path,
             fmt::format("a quota of {} cannot be met with the round's {} shells, at one hit each",
                         round.quota, *shells),
             "lower the quota, or give more shells"});
    else if (!round.IsSustained() && round.quota > disks)
        findings.push_back(
            {path,
             fmt::format("a quota of {} cannot be met with at most {:g} disks", round.quota, disks),
             "lower the quota, or launch more"});
}

} // namespace

std::vector<Finding> FindWarnings(const Preset& preset)
{
    Findings findings;
    for (std::size_t index = 0; index < preset.disks.size(); ++index)
        CheckDiskIsUsed(preset, index, findings);
    for (std::size_t index = 0; index < preset.launchers.size(); ++index)
        CheckLauncher(preset, index, findings);
    for (std::size_t index = 0; index < preset.rounds.size(); ++index)
        CheckQuota(preset, index, findings);
    if (!preset.cards.empty() && preset.deck.start.empty() && preset.deck.draftSize == 0)
        findings.push_back({{"cards"},
                            "the player can never get a card",
                            "list some under deck.start, or set deck.draft",
                            true});
    return findings;
}

} // namespace ufo
