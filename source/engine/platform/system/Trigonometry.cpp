// This file is built with -fno-builtin for its four functions, or the compiler could turn one into
// a call of itself. It works in doubles, so a result is off by little more than half its last bit.

#include "engine/platform/system/Trigonometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <numbers>
#include <utility>

namespace ufo {

namespace {

constexpr double kPi = std::numbers::pi;

thread_local Trigonometry chosen = Trigonometry::Portable;

struct SineAndCosine
{
    double sine;
    double cosine;
};

SineAndCosine SineAndCosineOf(double radians)
{
    constexpr double kLargestQuickAngle = 1e6;
    // fmod is exact, and so the same everywhere. It also turns an infinite angle into NaN.
    if (!(radians > -kLargestQuickAngle && radians < kLargestQuickAngle))
        radians = std::fmod(radians, 2 * kPi);
    if (std::isnan(radians))
        return {radians, radians};

    // Take whole quarter turns off. π/2 is in two parts, the first so short that its product is
    // exact.
    constexpr double kQuarterHigh = 1.57079632673412561417;
    constexpr double kQuarterLow = 6.07710050650619224932e-11;
    const auto quarters =
        static_cast<std::int32_t>(radians * (2 / kPi) + std::copysign(0.5, radians));
    const double x = radians - quarters * kQuarterHigh - quarters * kQuarterLow;

    // Taylor's series, which within an eighth of a turn needs few terms.
    const double xx = x * x;
    const double sine =
        x * (1 + xx * (-1.0 / 6 + xx * (1.0 / 120 + xx * (-1.0 / 5040 + xx * (1.0 / 362880)))));
    const double cosine =
        1 + xx * (-1.0 / 2 +
                  xx * (1.0 / 24 + xx * (-1.0 / 720 + xx * (1.0 / 40320 + xx * (-1.0 / 3628800)))));
    // The sine after each quarter turn. The cosine is a quarter ahead of it.
    const std::array<double, 4> turned{sine, cosine, -sine, -cosine};
    const auto turn = static_cast<std::size_t>(quarters);
    return {turned[turn % 4], turned[(turn + 1) % 4]};
}

/// For a slope from 0 to 1.
double ArcTangentOf(double slope)
{
    // Halve the angle twice, so that the series needs few terms.
    for (int i = 0; i < 2; ++i)
        slope /= 1 + std::sqrt(1 + slope * slope);
    double sum = 0;
    for (const double term : {1.0 / 13, 1.0 / 11, 1.0 / 9, 1.0 / 7, 1.0 / 5, 1.0 / 3, 1.0})
        sum = term - slope * slope * sum;
    return 4 * slope * sum;
}

/// Agrees with ArcTangentOf to eleven digits, and is quicker. With k the nearest slope of a table,
/// atan s = atan k + atan((s - k) / (1 + s k)), and the last needs only three terms.
double RoughArcTangentOf(double slope)
{
    constexpr int kSteps = 32;
    static const auto kAngles = [] {
        std::array<double, kSteps + 1> angles{};
        for (std::size_t i = 0; i < angles.size(); ++i)
            angles[i] = ArcTangentOf(static_cast<double>(i) / kSteps);
        return angles;
    }();
    constexpr double kRounder = 0x1p52 / kSteps; // A sum this large has no bits below one step.
    const double known = slope + kRounder - kRounder;
    const auto step = static_cast<int>(known * kSteps);
    const double x = (slope - known) / (1 + slope * known);
    return kAngles[static_cast<std::size_t>(step)] + x + x * x * x * (x * x * 0.2 - 1.0 / 3);
}

template <double (*kMethod)(double)>
double AngleOf(double x, double y)
{
    if (std::isnan(x) || std::isnan(y))
        return x + y;
    const double across = std::abs(x);
    const double up = std::abs(y);
    double angle = up == 0 ? 0 : kPi / 4;
    if (up != across)
        angle = kMethod(std::min(up, across) / std::max(up, across));
    if (up > across)
        angle = kPi / 2 - angle;
    return std::copysign(std::signbit(x) ? kPi - angle : angle, y);
}

} // namespace

TrigonometryScope::TrigonometryScope(Trigonometry choice) : m_before(std::exchange(chosen, choice))
{}

TrigonometryScope::~TrigonometryScope()
{
    chosen = m_before;
}

} // namespace ufo

#ifdef _MSC_VER
#pragma function(sinf, cosf, atan2f)
#endif

// NOLINTBEGIN(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)

// g++ calls this one where it sees the sine and the cosine of one angle.
extern "C" void sincosf(float radians, float* sine, float* cosine)
{
#ifdef __GLIBC__
    // glibc has each of its own under a second name.
    if (ufo::chosen == ufo::Trigonometry::System)
    {
        *sine = sinf32(radians);
        *cosine = cosf32(radians);
        return;
    }
#endif
    const ufo::SineAndCosine both = ufo::SineAndCosineOf(radians);
    *sine = static_cast<float>(both.sine);
    *cosine = static_cast<float>(both.cosine);
}

extern "C" float sinf(float radians)
{
    float sine = 0;
    float cosine = 0;
    sincosf(radians, &sine, &cosine);
    return sine;
}

extern "C" float cosf(float radians)
{
    float sine = 0;
    float cosine = 0;
    sincosf(radians, &sine, &cosine);
    return cosine;
}

#ifdef __APPLE__
// Apple's compiler joins a sine and a cosine into this.
extern "C" __float2 __sincosf_stret(float radians)
{
    __float2 both{};
    sincosf(radians, &both.__sinval, &both.__cosval);
    return both;
}
#endif

extern "C" float atan2f(float y, float x)
{
#ifdef __GLIBC__
    if (ufo::chosen == ufo::Trigonometry::System)
        return atan2f32(y, x);
#endif
    // Replays depend on the bits of ArcTangentOf. The rough angle serves if its error cannot show.
    constexpr double kDoubt = 1e-10;
    const double rough = ufo::AngleOf<ufo::RoughArcTangentOf>(x, y);
    const auto angle = static_cast<float>(rough);
    if (static_cast<float>(rough * (1 - kDoubt)) == static_cast<float>(rough * (1 + kDoubt)))
        return angle;
    return static_cast<float>(ufo::AngleOf<ufo::ArcTangentOf>(x, y));
}

// NOLINTEND(readability-identifier-naming, readability-inconsistent-declaration-parameter-name)
