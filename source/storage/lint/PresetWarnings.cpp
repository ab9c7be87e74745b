#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "model/preset/Arcs.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/StepType.h"
#include "storage/lint/PresetChecks.h"
#include "storage/lint/detail/IdleKeys.h"
#include "storage/lint/detail/ScriptChecks.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

using Findings = std::vector<Finding>;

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

    if (2 * glimpsed > kSamples)
        findings.push_back(
            {{"launchers", id},
             Tr("most disks from '{}' leave the field at once, or never enter it", id),
             "give it speed, and aim it into the field: 0 is right, 90 up, 180 left, 270 down"});
    else if (2 * overshot > kSamples)
        findings.push_back({{"launchers", id},
                            Tr("most disks from '{}' leave through the top", id),
                            "lower the speed or the angle, or raise world.gravity"});
}

/// How many disks the round's shells can break, without bursts or cards. Nothing for no limit.
std::optional<double> BreakableIn(const RoundPlan& plan, int hitsEach)
{
    const RoundRules& round = *plan.rules;
    if (round.shells == 0 || (round.reloadSeconds > 0 && !round.IsSustained()))
        return std::nullopt;
    const double reloaded =
        round.reloadSeconds > 0 ? round.sustainSeconds / double{round.reloadSeconds} : 0;
    return std::floor((plan.Shells() + reloaded) / hitsEach) * round.trials;
}

/// The fewest hits that break one of the round's enemies. Nothing if it has only friends.
std::optional<int> FewestHitsIn(const Preset& preset, const RoundRules& round)
{
    std::optional<int> fewest;
    for (std::size_t index = 0; index < preset.disks.size(); ++index)
    {
        const DiskKind& disk = preset.disks[index];
        if (disk.IsFriend() || !(Names(round.disks, index) || Names(round.lead, index)))
            continue;
        // Its pieces may be softer than it is.
        const int hits = disk.split.into.empty() ? disk.armour + 1 : 1;
        fewest = std::min(fewest.value_or(hits), hits);
    }
    return fewest;
}

/// Why the quota cannot be met, if it cannot.
std::optional<Finding> FaultOfQuota(const RoundPlan& plan, std::optional<int> hitsEach,
                                    int targetsEach)
{
    const RoundRules& round = *plan.rules;
    const std::optional<double> shells = BreakableIn(plan, hitsEach.value_or(1));
    const double disks = static_cast<double>(round.trials) *
                         plan.Disks(static_cast<int>(round.count.max)) * targetsEach;
    if (!hitsEach)
        return {{{}, "with only friends to shoot", "add an enemy to the round"}};
    if (shells && plan.Quota() > *shells)
        return {{{},
                 Tr("when the round's shells can break only {}", *shells),
                 "lower the quota, or give more shells"}};
    if (!round.IsSustained() && plan.Quota() > disks)
        return {{{}, Tr("with at most {} disks", disks), "lower the quota, or launch more"}};
    return std::nullopt;
}

/// The most targets that one launch of the round can give: the disk, and all its pieces.
int MostTargetsIn(const Preset& preset, const RoundRules& round)
{
    int most = 1;
    for (const std::vector<Pick>* picks : {&round.disks, &round.lead})
    {
        for (const Pick& pick : *picks)
        {
            int targets = 1;
            int generation = 1;
            for (const DiskKind* kind = &preset.disks[pick.index]; !kind->split.into.empty();
                 kind = &preset.disks[kind->split.into.front().index])
                targets += generation *= kind->split.count;
            most = std::max(most, targets);
        }
    }
    return most;
}

void CheckQuota(const Preset& preset, const ScriptWalk& walk, std::size_t index, Findings& findings)
{
    const RoundRules& round = preset.rounds[index];
    if (round.quota == 0)
        return;
    const std::vector<std::string> path{"rounds", std::to_string(index), "quota"};
    const int laps = std::cmp_less(index + 1, preset.repeat.fromRound) ? 0 : preset.repeat.times;
    if (laps == 0 && std::cmp_less(index, preset.graceRounds))
        findings.push_back(
            {path, Tr("a missed quota is forgiven in round {}, so this one ends no run", index + 1),
             Tr("add 'grace: 0' at the top to make it count, or 'grace: {}' to keep it so",
                preset.graceRounds),
             true, "grace"});

    // What steps will bring cannot be told ahead.
    if (walk.Has(Trait::Launches) || walk.Has(Trait::ChangesKind) || walk.Has(Trait::PassesRound) ||
        walk.Has(Trait::StartsTrial))
        return;
    const std::optional<int> hitsEach = FewestHitsIn(preset, round);
    const int targets = MostTargetsIn(preset, round);
    RoundPlan plan = PlanOf(preset, static_cast<int>(index) + 1);
    for (int lap = 0; lap <= laps; ++lap)
    {
        plan.crowdFactor = 1 + preset.repeat.more * static_cast<float>(lap);
        if (const std::optional<Finding> fault = FaultOfQuota(plan, hitsEach, targets))
            return findings.push_back(
                {path,
                 Tr("{}a quota of {} cannot be met {}", lap > 0 ? Tr("in lap {}, ", lap + 1) : "",
                    plan.Quota(), Translated(fault->cause)),
                 fault->mend});
    }
}

void CheckObstacle(const Preset& preset, std::size_t index, Findings& findings)
{
    const ObstacleKind& rock = preset.obstacles[index];
    const Vec2 field = preset.world.Bounds().max;
    const Circle area{{rock.place.x * field.x, rock.place.y * field.y}, rock.sizeMetres / 2};
    for (std::size_t i = 0; i < preset.launchers.size(); ++i)
    {
        const Launcher& launcher = preset.launchers[i];
        const auto covers = [&](float x, float y) {
            return area.Overlaps({{x * field.x, y * field.y}});
        };
        const auto hasBoth = [&](const RoundRules& round) {
            return Names(round.obstacles, index) && Names(round.launchers, i);
        };
        if (covers(launcher.x.min, launcher.y.min) && covers(launcher.x.max, launcher.y.max) &&
            std::ranges::any_of(preset.rounds, hasBoth))
            return findings.push_back(
                {{"obstacles", rock.id},
                 Tr("obstacle '{}' covers launcher '{}'", rock.id, launcher.id),
                 "move one of them"});
    }
}

} // namespace

std::vector<Finding> FindWarnings(const Preset& preset)
{
    const ScriptWalk walk(preset);
    Findings findings = FindIdleKeys(preset, walk);
    AddScriptWarnings(preset, walk, findings);
    for (std::size_t index = 0; index < preset.launchers.size(); ++index)
        CheckLauncher(preset, index, findings);
    for (std::size_t index = 0; index < preset.rounds.size(); ++index)
        CheckQuota(preset, walk, index, findings);
    for (std::size_t index = 0; index < preset.obstacles.size(); ++index)
        CheckObstacle(preset, index, findings);
    return findings;
}

} // namespace ufo
