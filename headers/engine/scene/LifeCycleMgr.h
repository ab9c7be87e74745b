#pragma once

#include "engine/NonCopyable.h"
#include "engine/scene/ILifeCycle.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace ufo {

/// Runs objects phase by phase: the lowest priority number first, and equals in order of arrival.
/// It borrows them, so remove an object that is to die before the manager's last tick.
/// Adding and removing are safe at any time, from inside a phase too.
class LifeCycleMgr : NonCopyable
{
public:
    /// Tells the time in seconds. The manager reads no clock of its own.
    using Stopwatch = double (*)();

    struct Entry
    {
        ILifeCycle* object = nullptr; ///< Null once removed.
        std::string_view name{};
        int priority = 0;
        // Each is null if the object lacks that interface, or has left that phase.
        IInit* init = nullptr;
        IPreTick* preTick = nullptr;
        IUpdate* update = nullptr;
        IPostTick* postTick = nullptr;
        std::array<double, kPhases.size()> secondsSpent{}; ///< In the last run of each phase.

        bool IsIn(Phase phase) const;
    };

    /// The object joins when the next phase begins. Adding it again changes nothing.
    void Add(ILifeCycle& object, int priority);
    /// The same, under a name that the inspector shows in place of the object's class.
    void Add(ILifeCycle& object, std::string_view name, int priority);
    void Remove(const ILifeCycle& object, Phase phase);
    void Remove(const ILifeCycle& object);

    /// Runs Init for all who have arrived since the last call. Tick does so before each phase.
    void InitArrivals();
    void Tick(float seconds);

    // For the inspector.
    void TimeWith(Stopwatch stopwatch) { m_stopwatch = stopwatch; }
    std::span<const Entry> Entries() const { return m_entries; }

private:
    void RunPhase(Phase phase, float seconds);
    static void Run(Entry& entry, Phase phase, float seconds);
    void RunTimed(Entry& entry, Phase phase, float seconds) const;
    Entry* Find(const ILifeCycle& object);

    std::vector<Entry> m_entries; ///< In running order. Never resized during a phase.
    std::vector<Entry> m_arrivals;
    Stopwatch m_stopwatch = nullptr;
};

} // namespace ufo
