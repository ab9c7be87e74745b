#include "engine/math/Percent.h"

#include <gtest/gtest.h>

namespace ufo {
namespace {

TEST(Percent, IsAHundredOnlyForAllAndZeroOnlyForNone)
{
    EXPECT_EQ(PercentOf(200, 200), 100);
    EXPECT_EQ(PercentOf(199, 200), 99);
    EXPECT_EQ(PercentOf(2, 3), 67);
    EXPECT_EQ(PercentOf(1, 1000), 1);
    EXPECT_EQ(PercentOf(0, 1000), 0);
}

} // namespace
} // namespace ufo
