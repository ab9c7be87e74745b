#pragma once

#include <cstdint>

namespace ufo {

/// Names one life of one object. An id is never given out twice, so it is safe to keep where a
/// pointer is not: once the object is gone or recycled, the id simply finds nothing.
enum class ObjectId : std::uint32_t
{
    None = 0
};

constexpr std::uint32_t NumberOf(ObjectId id)
{
    return static_cast<std::uint32_t>(id);
}

} // namespace ufo
