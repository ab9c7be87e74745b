#pragma once

#include "model/preset/Preset.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace ufo {

/// A round as it is played: its rules, made harder by the lap if the preset repeats.
struct RoundPlan
{
    const RoundRules* rules = nullptr;
    float speedFactor = 1;
    float crowdFactor = 1;
    int mostDisks = kMostDisksInFlight;

    int Shells() const { return Scaled(rules->shells); }
    int Quota() const { return Scaled(rules->quota); }
    /// A number of disks as written, scaled for this lap and held under the limit.
    int Disks(int written) const { return std::min(Scaled(written), mostDisks); }

private:
    int Scaled(int written) const
    {
        return static_cast<int>(std::lround(static_cast<float>(written) * crowdFactor));
    }
};

/// With the repeats.
int RoundCount(const Preset& preset);
/// `round` counts from 1.
RoundPlan PlanOf(const Preset& preset, int round, int rank = 0);

/// The most pieces that one disk of this kind can become, up to just over kMostDisksInFlight.
/// Nothing if it splits into itself in the end.
std::optional<int> PiecesOf(const Preset& preset, const DiskKind& kind);
/// The same for the worst of a round's kinds.
int MostPiecesIn(const Preset& preset, const RoundRules& round);

} // namespace ufo
