#include "engine/platform/system/Trigonometry.h"

#include "engine/math/Hasher.h"
#include "engine/math/Random.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace ufo {

namespace {

/// In units of the result's last bit. The double functions are still the C library's.
double ErrorOf(float result, double exact)
{
    const float size = std::abs(static_cast<float>(exact));
    return std::abs(result - exact) / (std::nextafter(size, 9.0F) - size);
}

TEST(Trigonometry, IsWithinSixTenthsOfTheLastBitAndGivesTheSameBitsEverywhere)
{
    const TrigonometryScope portable(Trigonometry::Portable);
    Random random(1);
    Hasher bits;
    for (int i = 0; i < 200000; ++i)
    {
        const float reach = i % 2 == 0 ? 7 : 100000;
        const float angle = random.Between({-reach, reach});
        const float x = random.Between({-50, 50});
        const float y = random.Between({-50, 50});
        ASSERT_LT(ErrorOf(std::sin(angle), std::sin(double{angle})), 0.6) << angle;
        ASSERT_LT(ErrorOf(std::cos(angle), std::cos(double{angle})), 0.6) << angle;
        ASSERT_LT(ErrorOf(std::atan2(y, x), std::atan2(double{y}, double{x})), 0.6)
            << x << ' ' << y;
        bits.AddPoint({std::sin(angle), std::cos(angle)});
        bits.AddReal(std::atan2(y, x));
    }
    EXPECT_EQ(bits.Value(), 12664297558286942533U);
}

// Few angles lie so near the middle of two floats that the rough arc tangent would give the other.
TEST(Trigonometry, GivesTheReleasedBitsForMillionsOfDirections)
{
    const TrigonometryScope portable(Trigonometry::Portable);
    Random random(2);
    Hasher bits;
    for (int i = 0; i < 3000000; ++i)
        bits.AddReal(std::atan2(random.Between({-1, 1}), 1.0F));
    EXPECT_EQ(bits.Value(), 2045614355186987698U);
}

TEST(Trigonometry, TreatsZerosInfinitiesAndHugeAnglesAsTheCLibraryDoes)
{
    constexpr float kInfinity = std::numeric_limits<float>::infinity();
    for (const float y : {0.0F, -0.0F, 1.0F, -1.0F, kInfinity, -kInfinity})
    {
        for (const float x : {0.0F, -0.0F, 1.0F, -1.0F, kInfinity, -kInfinity})
            EXPECT_EQ(std::atan2(y, x), static_cast<float>(std::atan2(double{y}, double{x})))
                << x << ' ' << y;
    }
    for (const float angle : {kInfinity, std::numeric_limits<float>::quiet_NaN()})
        EXPECT_TRUE(std::isnan(std::sin(angle)));
    for (const float angle : {2e6F, -3e9F})
        EXPECT_NEAR(std::cos(angle), std::cos(double{angle}), 1e-6);
}

} // namespace

} // namespace ufo
