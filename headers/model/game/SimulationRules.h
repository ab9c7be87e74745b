#pragma once

namespace ufo {

/// A version of the rules and of their arithmetic. A replay says which it needs, and every one is
/// kept playable. docs/files.md lists them.
constexpr int kFirstSimulation = 1;
constexpr int kSimulation = 3;

/// All that differs between the versions. Each answer is yes for a new game, and an old replay is
/// played by the rules of its day, faults and all.
struct SimulationRules
{
    int version = kSimulation;

    bool HasPortableTrigonometry() const { return version >= 2; }
    bool MovesBlockedLaunches() const { return version >= 2; }
    bool LimitsCrowds() const { return version >= 2; }
    bool StartsTrialAsIntroEnds() const { return version >= 2; }
    bool LeavesLonePieceInPlace() const { return version >= 2; }
    bool ActsWhereTheStepStood() const { return version >= 3; }
    bool StepsKeepTime() const { return version >= 3; }
    bool MovesHandBackAxes() const { return version >= 3; }
    bool ForcesBlockedLaunches() const { return version >= 3; }
    bool KeepsSolidsSolid() const { return version >= 3; }
};

} // namespace ufo
