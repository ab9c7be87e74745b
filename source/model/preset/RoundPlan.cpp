#include "model/preset/RoundPlan.h"

#include <cstddef>
#include <vector>

namespace ufo {

namespace {

int LapLength(const Preset& preset)
{
    return static_cast<int>(preset.rounds.size()) - preset.repeat.fromRound + 1;
}

} // namespace

int RoundCount(const Preset& preset)
{
    return static_cast<int>(preset.rounds.size()) + preset.repeat.times * LapLength(preset);
}

RoundPlan PlanOf(const Preset& preset, int round, int rank)
{
    const float forRank =
        preset.ranks.empty() ? 0 : preset.ranks.at(static_cast<std::size_t>(rank)).faster;
    const int lap = std::max(0, round - preset.repeat.fromRound) / LapLength(preset);
    const RoundRules& rules =
        preset.rounds.at(static_cast<std::size_t>(round - 1 - lap * LapLength(preset)));
    return {.rules = &rules,
            .speedFactor = 1 + preset.repeat.faster * static_cast<float>(lap) + forRank,
            .crowdFactor = 1 + preset.repeat.more * static_cast<float>(lap),
            .mostDisks = kMostDisksInFlight / MostPiecesIn(preset, rules)};
}

std::optional<int> PiecesOf(const Preset& preset, const DiskKind& kind)
{
    int pieces = 1;
    const DiskKind* piece = &kind;
    for (std::size_t generation = 0; generation < preset.disks.size(); ++generation)
    {
        if (piece->split.into.empty())
            return pieces;
        pieces = std::min(pieces * piece->split.count, kMostDisksInFlight + 1);
        piece = &preset.disks[piece->split.into.front().index];
    }
    return std::nullopt;
}

int MostPiecesIn(const Preset& preset, const RoundRules& round)
{
    int most = 1;
    for (const std::vector<Pick>* picks : {&round.disks, &round.lead})
    {
        for (const Pick& pick : *picks)
            most = std::max(most, PiecesOf(preset, preset.disks[pick.index]).value_or(1));
    }
    return most;
}

} // namespace ufo
