#include "engine/config/Key.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "model/preset/Arcs.h"
#include "model/preset/Preset.h"
#include "model/preset/PresetChecks.h"
#include "model/preset/RoundPlan.h"

#include <fmt/format.h>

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
        findings.push_back(
            {{"launchers", id},
             fmt::format("most disks from '{}' leave the field at once, or never enter it", id),
             "give it speed, and aim it into the field: 0 is right, 90 up, 180 left, 270 down"});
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

/// How many disks the round's shells can break, without bursts or cards. Nothing for no limit.
std::optional<int> BreakableIn(const RoundRules& round, int hitsEach)
{
    if (round.shells == 0 || (round.reloadSeconds > 0 && !round.IsSustained()))
        return std::nullopt;
    const float reloaded =
        round.reloadSeconds > 0 ? std::min(round.sustainSeconds / round.reloadSeconds, 1e6F) : 0;
    return (round.shells + static_cast<int>(reloaded)) / hitsEach * round.trials;
}

/// The fewest hits that break one of the round's enemies. Nothing if it has only friends.
std::optional<int> FewestHitsIn(const Preset& preset, const RoundRules& round)
{
    std::optional<int> fewest;
    for (std::size_t index = 0; index < preset.disks.size(); ++index)
    {
        const DiskKind& disk = preset.disks[index];
        if (disk.isFriendly || !(Names(round.disks, index) || Names(round.lead, index)))
            continue;
        // Its pieces may be softer than it is.
        const int hits = disk.split.into.empty() ? disk.armour + 1 : 1;
        fewest = std::min(fewest.value_or(hits), hits);
    }
    return fewest;
}

void CheckQuota(const Preset& preset, std::size_t index, Findings& findings)
{
    const RoundRules& round = preset.rounds[index];
    const auto warn = [&](const std::string& reason, const char* fix) {
        findings.push_back({{"rounds", std::to_string(index), "quota"},
                            fmt::format("a quota of {} cannot be met {}", round.quota, reason),
                            fix});
    };
    const std::optional<int> hitsEach = FewestHitsIn(preset, round);
    const std::optional<int> shells = BreakableIn(round, hitsEach.value_or(1));
    // A line of splits yields fewer than twice as many disks as its last generation.
    const double disks =
        round.trials * double{round.count.max} * (2 * MostPiecesIn(preset, round) - 1);

    if (!hitsEach && round.quota > 0)
        warn("with only friends to shoot", "add an enemy to the round");
    else if (shells && round.quota > *shells)
        warn(fmt::format("when the round's shells can break only {}", *shells),
             "lower the quota, or give more shells");
    else if (!round.IsSustained() && round.quota > disks)
        warn(fmt::format("with at most {:g} disks", disks), "lower the quota, or launch more");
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
                 fmt::format("obstacle '{}' covers launcher '{}'", rock.id, launcher.id),
                 "move one of them"});
    }
}

/// Keys that do nothing without another.
void CheckIdleKeys(const Preset& preset, Findings& findings)
{
    const auto warnIf = [&](bool isIdle, std::vector<std::string> path, std::string_view needed) {
        const std::string cause = fmt::format("'{}' does nothing without {}", path.back(), needed);
        if (isIdle)
            findings.push_back({std::move(path), cause, "add that, or remove this", true});
    };
    for (std::size_t i = 0; i < preset.rounds.size(); ++i)
    {
        const RoundRules& round = preset.rounds[i];
        warnIf(round.reloadSeconds > 0 && round.shells == 0,
               {"rounds", std::to_string(i), "reload"}, "'shells'");
        warnIf(round.noticeSeconds > 0 && !round.IsSustained(),
               {"rounds", std::to_string(i), "notice"}, "'sustain'");
        warnIf(std::ssize(round.lead) > std::lround(round.count.max) && !round.IsSustained(),
               {"rounds", std::to_string(i), "lead"}, "a 'count' that has room for it");
    }
    warnIf(preset.repeat.times == 0 && preset.repeat.faster + preset.repeat.more > 0, {"repeat"},
           "'times'");
    warnIf(preset.scoring.pointsPerMetreUnder > 0 && preset.scoring.smallUnderMetres == 0,
           {"scoring", "size"}, "'under'");
    warnIf(preset.cards.empty() && preset.deck.draftSize > 0, {"deck", "draft"}, "'cards'");
    warnIf(!preset.cards.empty() && preset.deck.start.empty() && preset.deck.draftSize == 0,
           {"cards"}, "'deck.start' or 'deck.draft'");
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
    for (std::size_t index = 0; index < preset.obstacles.size(); ++index)
        CheckObstacle(preset, index, findings);
    CheckIdleKeys(preset, findings);
    return findings;
}

} // namespace ufo
