#include "engine/platform/WindowPlace.h"

#include "engine/config/Files.h"

#include <gtest/gtest.h>

#include <array>

namespace ufo {

namespace {

TEST(WindowPlace, AFirstWindowFitsASmallDisplayAndGrowsWithALargeOne)
{
    EXPECT_EQ(FirstPlaceOn({0, 0, 1024, 600}), (WindowPlace{16, 40, 992, 558}));
    EXPECT_EQ(FirstPlaceOn({0, 0, 1920, 1080}), (WindowPlace{320, 180, 1280, 720}));
    EXPECT_EQ(FirstPlaceOn({0, 0, 3840, 2160}), (WindowPlace{640, 360, 2560, 1440}));
}

TEST(WindowPlace, ARememberedOneStaysOnItsDisplayOrComesBackFromOneThatIsGone)
{
    const std::array<WindowPlace, 2> displays{{{0, 0, 1920, 1040}, {-1280, 0, 1280, 1024}}};
    EXPECT_EQ(KeptOnScreen({-1000, 100, 800, 450}, displays), (WindowPlace{-1000, 100, 800, 450}));
    EXPECT_EQ(KeptOnScreen({5000, -900, 800, 450}, displays), (WindowPlace{1120, 40, 800, 450}));
    EXPECT_EQ(KeptOnScreen({0, 0, 3840, 2160, true}, displays),
              (WindowPlace{0, 40, 1920, 1000, true}));
}

TEST(Files, AUriEscapesSpacesAndChineseAndTakesADriveLetter)
{
    EXPECT_EQ(FileUriOf(Utf8Path("/my games/碟#.json")), "file:///my%20games/%E7%A2%9F%23.json");
    EXPECT_EQ(FileUriOf("C:/a.json"), "file:///C:/a.json");
}

} // namespace

} // namespace ufo
