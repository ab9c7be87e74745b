#pragma once

#include <cstdint>

namespace ufo {

/// Names one life of one object. Its owner never gives an id out twice, so it is safe to keep where
/// a pointer is not: once the object is gone or recycled, the id simply finds nothing. Each owner
/// counts for itself, so objects of two owners may have the same number.
enum class ObjectId : std::uint32_t
{
    None = 0
};

constexpr std::uint32_t NumberOf(ObjectId id)
{
    return static_cast<std::uint32_t>(id);
}

} // namespace ufo
