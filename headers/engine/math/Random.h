#pragma once

#include <cstddef>
#include <cstdint>

namespace ufo {

/// From `min` to `max`, both included.
struct Range
{
    float min = 0;
    float max = 0;

    bool operator==(const Range&) const = default;
};

/// One entry of a named list, by its place there, with its weight in a draw.
struct Pick
{
    std::size_t index = 0;
    float weight = 1;
};

/// Seeded random numbers (SplitMix64) that are the same with every standard library, which those
/// of <random>'s distributions are not. Make one draw per statement: compilers differ on the order
/// in which they evaluate arguments.
class Random
{
public:
    explicit Random(std::uint64_t seed = 0) : m_state(seed) {}

    /// From 0 up to, but never, 1.
    float Fraction();
    float Between(Range range);
    int WholeBetween(Range range);
    /// From 0 up to, but never, `count`.
    std::size_t Index(std::size_t count);
    /// Bell-shaped, with mean 0 and standard deviation 1.
    float Bell();

private:
    std::uint64_t Next();

    std::uint64_t m_state;
};

} // namespace ufo
