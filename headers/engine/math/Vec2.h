#pragma once

#include <cmath>
#include <numbers>

namespace ufo {

/// A point or a direction in the plane.
struct Vec2
{
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b)
{
    return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b)
{
    return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator*(Vec2 v, float factor)
{
    return {v.x * factor, v.y * factor};
}

constexpr float kRadiansPerDegree = std::numbers::pi_v<float> / 180;

inline float Length(Vec2 v)
{
    return std::sqrt(v.x * v.x + v.y * v.y);
}

/// Shortened, if it is longer than that.
inline Vec2 UpTo(Vec2 v, float length)
{
    return v.x * v.x + v.y * v.y > length * length ? v * (length / Length(v)) : v;
}

constexpr float Lerp(float from, float to, float progress)
{
    return from + (to - from) * progress;
}

constexpr Vec2 Lerp(Vec2 from, Vec2 to, float progress)
{
    return from + (to - from) * progress;
}

/// The unit vector at an angle from the x axis, turning towards the y axis.
inline Vec2 Heading(float degrees)
{
    return {std::cos(degrees * kRadiansPerDegree), std::sin(degrees * kRadiansPerDegree)};
}

inline float DegreesOf(Vec2 v)
{
    return std::atan2(v.y, v.x) / kRadiansPerDegree;
}

/// The same turn, as one from -180 to 180.
inline float ShorterWay(float degrees)
{
    return std::abs(degrees) <= 180 ? degrees : std::remainder(degrees, 360.0F);
}

inline Vec2 Rotated(Vec2 v, float degrees)
{
    const Vec2 turn = Heading(degrees);
    return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

} // namespace ufo
