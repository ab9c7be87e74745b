#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"
#include "storage/lint/PresetChecks.h"
#include "storage/lint/detail/ScriptChecks.h"

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace ufo {

namespace {

using Findings = std::vector<Finding>;

void CheckSplits(const Preset& preset, Findings& findings)
{
    for (const DiskKind& disk : preset.disks)
    {
        if (!PiecesOf(preset, disk))
            findings.push_back({{"disks", disk.id, "split", "into"},
                                Tr("'{}' splits in a loop that never ends", disk.id),
                                "end the line with a disk that does not split"});
    }
}

void CheckCrowd(const Preset& preset, std::size_t index, Findings& findings)
{
    const RoundRules& round = preset.rounds[index];
    const int launched = round.IsSustained() ? round.sustain : static_cast<int>(round.count.max);
    if (launched * MostPiecesIn(preset, round) > kMostDisksInFlight)
    {
        findings.push_back(
            {{"rounds", std::to_string(index), round.IsSustained() ? "sustain" : "count"},
             Tr("with their splits, these disks pass the limit of {} in flight",
                kMostDisksInFlight),
             "launch fewer, or split them into fewer"});
    }
}

void CheckLaunches(const Preset& preset, std::size_t index, Findings& findings)
{
    const RoundRules& round = preset.rounds[index];
    const auto add = [&](const char* key, const std::string& cause, const char* fix) {
        findings.push_back({{"rounds", std::to_string(index), key}, cause, fix});
    };
    float diskWeight = 0;
    float diskSpeed = 0;
    for (const Pick& pick : round.disks)
    {
        diskWeight += pick.weight;
        diskSpeed = std::max(diskSpeed, preset.disks[pick.index].speedFactor);
    }
    float launcherWeight = 0;
    float launcherSpeed = 0;
    for (const Pick& pick : round.launchers)
    {
        launcherWeight += preset.launchers[pick.index].weight;
        launcherSpeed = std::max(launcherSpeed, preset.launchers[pick.index].speedFactor.max);
    }

    if (diskWeight == 0)
        add("disks", "this round has no disk to launch", "name a disk, with a weight above 0");
    if (launcherWeight == 0 && !round.IsScripted())
        add("launchers",
            preset.launchers.empty()
                ? "'launchers' is missing from the preset, and this round needs one"
                : "this round has no launcher",
            preset.launchers.empty() ? "add 'launchers: { left: { x: 0, y: 0.5, angle: 20 } }'"
                                     : "name a launcher whose weight is above 0");
    if (const float top = round.speed.max * diskSpeed * launcherSpeed; top > kTopSpeed)
        add("speed",
            Tr("with the disk's and the launcher's factors, speed reaches {:g} m/s; the "
               "limit is {:g}",
               top, kTopSpeed),
            "lower one of the three");
}

} // namespace

std::vector<Finding> FindErrors(const Preset& preset)
{
    Findings findings;
    CheckSplits(preset, findings);
    AddScriptErrors(preset, findings);
    for (std::size_t index = 0; index < preset.rounds.size(); ++index)
    {
        CheckCrowd(preset, index, findings);
        CheckLaunches(preset, index, findings);
    }
    if (preset.repeat.fromRound > std::ssize(preset.rounds))
        findings.push_back({{"repeat", "from"},
                            Tr("there is no round {} to repeat from", preset.repeat.fromRound),
                            Tr("choose from 1 to {}", preset.rounds.size())});
    return findings;
}

} // namespace ufo
