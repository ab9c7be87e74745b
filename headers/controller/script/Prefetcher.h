#pragma once

#include "engine/platform/system/Prefetch.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace ufo {

/// For objects that are updated in the order in which they were made, by a loop that does not know
/// what they are. While one has its turn, it fetches a later one, and the parts of a sooner one.
/// That loop could ask each object to do this, but those that need none would pay for the call.
template <typename Object>
class Prefetcher
{
public:
    void Add(const Object& object) { m_objects.push_back(&object); }
    void Remove(const Object& object) { m_objects.erase(std::ranges::find(m_objects, &object)); }

    void StartOver() { m_turn = 0; }
    void NoteTurnOf(const Object& object)
    {
        if (m_objects.size() < kFewestToPrefetch)
            return;
        while (m_turn < m_objects.size() && m_objects[m_turn] != &object)
            ++m_turn;
        if (m_turn + kFarTurns >= m_objects.size())
            return;
        Prefetch<sizeof(Object) / kCacheLineBytes + 1>(m_objects[m_turn + kFarTurns]);
        m_objects[m_turn + kFarTurns / 2]->PrefetchParts();
    }

private:
    static constexpr std::size_t kFarTurns = 6;

    std::vector<const Object*> m_objects;
    std::size_t m_turn = 0;
};

} // namespace ufo
