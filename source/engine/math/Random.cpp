#include "engine/math/Random.h"

#include "engine/math/Vec2.h"

namespace ufo {

float Random::Fraction()
{
    // A float holds 24 bits exactly.
    return static_cast<float>(Next() >> 40) / static_cast<float>(1 << 24);
}

float Random::Between(Range range)
{
    return Lerp(range.min, range.max, Fraction());
}

int Random::WholeBetween(Range range)
{
    const auto choices = static_cast<std::size_t>(range.max - range.min) + 1;
    return static_cast<int>(range.min) + static_cast<int>(Index(choices));
}

std::size_t Random::Index(std::size_t count)
{
    return Next() % count;
}

float Random::Bell()
{
    // Twelve even draws sum to a near-normal one of variance 1, with no call into libm.
    float sum = -6;
    for (int i = 0; i < 12; ++i)
        sum += Fraction();
    return sum;
}

std::uint64_t Random::Next()
{
    m_state += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = m_state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

} // namespace ufo
