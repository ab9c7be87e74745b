#pragma once

#include <algorithm>
#include <cstddef>

namespace ufo {

// Box2D's step pushes a large swarm out of the processor's cache, and a loop over it then
// spends most of its time waiting for memory. These ask for an object a little before it is needed.
// They change no result, so a reader can skip each call.

constexpr std::size_t kCacheLineBytes = 64;
/// A smaller swarm stays in the cache, and asking would only cost time.
constexpr std::size_t kFewestToPrefetch = 250;

/// Starts to fetch that many lines of the cache. The address is never read, and so may be null.
template <std::size_t kLines>
void Prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    for (std::size_t line = 0; address != nullptr && line < kLines; ++line)
        __builtin_prefetch(static_cast<const char*>(address) + line * kCacheLineBytes);
    asm volatile(""); // Or g++ finds that a caller changes nothing, and drops it.
#endif
}

/// In a loop over the list, the entry that comes some turns after this one, or else the last.
template <typename List, typename Entry>
const Entry& Ahead(const List& list, const Entry& entry, std::ptrdiff_t turns)
{
    return *(&entry + std::min(turns, &list.back() - &entry));
}

} // namespace ufo
