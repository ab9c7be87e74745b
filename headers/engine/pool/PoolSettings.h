#pragma once

#include <cstddef>
#include <limits>

namespace ufo {

enum class SpawnMode
{
    Single, ///< An object has one user at a time.
    Multi   ///< Users share an object, and the pool counts them.
};

struct PoolSettings
{
    static constexpr float kNever = std::numeric_limits<float>::infinity();

    SpawnMode mode = SpawnMode::Single;
    /// A soft limit: objects that are in use or locked are kept beyond it.
    std::size_t capacity = std::numeric_limits<std::size_t>::max();
    /// An object that has been unused for this long goes at the next release.
    float expirySeconds = kNever;
    float autoReleaseSeconds = kNever;
    /// ObjectPoolManager updates and shuts down the pool with the lowest number first.
    int priority = 0;
};

} // namespace ufo
