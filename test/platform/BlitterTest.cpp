#include "engine/platform/detail/Blitter.h"

#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Sdl.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace ufo {

namespace {

constexpr int kSide = 12;
constexpr Box kWhole = Box::At(0, 0, kSide, kSide);

Owned<SDL_Surface> Screen(Uint32 format = SDL_PIXELFORMAT_RGB888)
{
    auto screen = Own(SDL_CreateRGBSurfaceWithFormat(0, kSide, kSide, 32, format), "make a screen");
    SDL_FillRect(screen.get(), nullptr, SDL_MapRGB(screen->format, 10, 120, 250));
    return screen;
}

std::array<Uint8, 3> ColourAt(const SDL_Surface& screen, int x, int y)
{
    std::array<Uint8, 3> colour{};
    SDL_GetRGB(static_cast<const Uint32*>(screen.pixels)[y * kSide + x], screen.format,
               colour.data(), &colour[1], &colour[2]);
    return colour;
}

TEST(Blitter, BlendsTintsAndClipsAsSdlDoes)
{
    Random random(1);
    const auto byte = [&random] { return static_cast<Uint8>(random.Index(256)); };
    for (int turn = 0; turn < 200; ++turn)
    {
        const Uint32 format = turn % 2 == 0 ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_BGR888;
        const auto ours = Screen(format);
        const auto theirs = Screen(format);
        const SDL_Rect clip{1, 2, 9, 30};
        Blitter blitter(*ours, Box::At(1, 2, 9, 30));
        std::vector<std::uint32_t> pixels(36);
        for (std::uint32_t& pixel : pixels)
        {
            if (random.Index(3) > 0)
                pixel =
                    static_cast<std::uint32_t>(random.Index(65536) << 16U | random.Index(65536));
        }
        const Colour tint = turn % 3 == 0 ? Colour() : Colour{byte(), byte(), byte(), byte()};
        const SDL_Rect from{turn % 4, turn % 5, 6 - turn % 4, 6 - turn % 5};
        SDL_Rect place{byte() % 24 - 9, byte() % 24 - 9, from.w, from.h};
        blitter.Copy(Sprite(pixels, 6, 6), {from.x, from.y}, place, tint);

        const auto picture =
            Own(SDL_CreateRGBSurfaceWithFormatFrom(pixels.data(), 6, 6, 32, 24, blitter.Format()),
                "wrap");
        SDL_SetSurfaceColorMod(picture.get(), tint.r, tint.g, tint.b);
        SDL_SetSurfaceAlphaMod(picture.get(), tint.a);
        SDL_SetClipRect(theirs.get(), &clip);
        SDL_BlitSurface(picture.get(), &from, theirs.get(), &place);
        for (int at = 0; at < kSide * kSide; ++at)
        {
            for (const std::size_t part : {0U, 1U, 2U})
                ASSERT_NEAR(ColourAt(*ours, at % kSide, at / kSide).at(part),
                            ColourAt(*theirs, at % kSide, at / kSide).at(part), 4)
                    << turn;
        }
    }
}

TEST(Blitter, TurnsClockwiseAboutTheCentre)
{
    const auto screen = Screen();
    const std::vector<std::uint32_t> redThenGreen{0xffff0000, 0xffff0000, 0xff00ff00, 0xff00ff00,
                                                  0xffff0000, 0xffff0000, 0xff00ff00, 0xff00ff00};
    Blitter(*screen, kWhole)
        .CopyTurned(Sprite(redThenGreen, 4, 2), Box::Around({6, 6}, {8, 4}), 90, {});
    EXPECT_GT(ColourAt(*screen, 6, 3)[0], 250);
    EXPECT_GT(ColourAt(*screen, 6, 8)[1], 250);
    EXPECT_EQ(ColourAt(*screen, 2, 6), (std::array<Uint8, 3>{10, 120, 250}));
}

TEST(Blitter, MixesEachColourOfFourPixels)
{
    const auto screen = Screen();
    const std::vector<std::uint32_t> four{0xffc80000, 0xff00a000, 0xff000078, 0xff282828};
    Blitter(*screen, kWhole).CopyTurned(Sprite(four, 2, 2), Box::At(0, 0, 3, 3), 0, {});
    const std::array<int, 3> mean{60, 50, 40};
    for (const std::size_t part : {0U, 1U, 2U})
        EXPECT_NEAR(ColourAt(*screen, 1, 1).at(part), mean.at(part), 2);
}

TEST(Blitter, AtAnyAngleCoversWhatIsInsideAndNothingElse)
{
    const std::vector<std::uint32_t> red(32, 0xffff0000);
    Random random(2);
    for (int degrees = -360; degrees <= 360; degrees += 15)
    {
        const auto screen = Screen();
        const Vec2 centre{random.Between({0, kSide}), random.Between({0, kSide})};
        const auto angle = static_cast<float>(degrees);
        Blitter(*screen, kWhole)
            .CopyTurned(Sprite(red, 8, 4), Box::Around(centre, {8, 4}), angle, {});
        for (int y = 0; y < kSide; ++y)
        {
            for (int x = 0; x < kSide; ++x)
            {
                const Vec2 middle{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F};
                const Vec2 place = Rotated(middle - centre, -angle);
                const float outside = std::max(std::abs(place.x) - 4, std::abs(place.y) - 2);
                if (std::abs(outside) > 0.51F)
                {
                    ASSERT_NEAR(ColourAt(*screen, x, y)[0], outside < 0 ? 255 : 10, 2) << degrees;
                }
            }
        }
    }
}

} // namespace

} // namespace ufo
