#include "engine/platform/Pictures.h"

#include "engine/config/Files.h"
#include "engine/picture/Decode.h"
#include "engine/picture/detail/Decoders.h"
#include "support/TestFiles.h"

#include <SDL.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

// test/web/pictures.test.mjs compares every pixel of these files with a browser's.

namespace ufo {

namespace {

std::string PictureBytes(const std::string& name)
{
    return ReadFile(SourceFolder() / "test/pictures" / name);
}

struct Square
{
    Square(const std::string& bytes, int side) : surface(Pictures().Framed({1, bytes}, side)) {}

    std::uint32_t At(int x, int y) const
    {
        return static_cast<const std::uint32_t*>(surface->pixels)[y * surface->w + x];
    }
    void Expect(int x, int y, std::uint32_t colour) const
    {
        for (const int shift : {0, 8, 16, 24})
            EXPECT_NEAR(At(x, y) >> shift & 255, colour >> shift & 255, 6)
                << fmt::format("{:08x}", At(x, y));
    }

    Owned<SDL_Surface> surface;
};

TEST(Picture, AJpegWithTooManyCodesInATableIsRefused)
{
    std::string jpeg = PictureBytes("progressive.jpg");
    jpeg.replace(jpeg.find("\xff\xc4") + 13, 8, 8, '\x7f');
    EXPECT_THROW(DecodePicture(jpeg, 32), PictureError);
}

TEST(Picture, OfEachFormatIsFittedIntoAClearSquare)
{
    for (const char* name : {"deep.png", "progressive.jpg", "lossy.webp", "photo-inside.svg"})
    {
        SCOPED_TRACE(name);
        const Square square(PictureBytes(name), 80);
        square.Expect(20, 25, 0xffff0000);
        square.Expect(60, 55, 0xffffff00);
        EXPECT_EQ(square.At(40, 4) >> 24, 0);
    }
}

TEST(Picture, FromACameraOnItsSideStandsUpright)
{
    const Square square(PictureBytes("sideways.jpg"), 80);
    square.Expect(25, 20, 0xff0000ff);
    square.Expect(55, 20, 0xffff0000);
    EXPECT_EQ(square.At(4, 40) >> 24, 0);
}

TEST(Picture, InSvgHasItsColoursStylesGradientsAndMasks)
{
    Square(PictureBytes("colours.svg"), 80).Expect(5, 5, 0xffff7f50);
    Square(PictureBytes("style-sheet.svg"), 80).Expect(40, 25, 0xffe04080);
    Square(PictureBytes("late-gradient.svg"), 80).Expect(40, 40, 0xff007e81);
    const Square masked(PictureBytes("mask-and-use.svg"), 80);
    masked.Expect(35, 15, 0xcc0088ff);
    EXPECT_EQ(masked.At(40, 40) >> 24, 0);
}

TEST(Picture, InNewerSvgIsDrawnOrRefusedByName)
{
    const Square square(PictureBytes("newer.svg"), 80);
    square.Expect(50, 14, 0xffff8800);
    square.Expect(22, 22, 0xff20c080);
    square.Expect(44, 44, 0xff0000ff);
    square.Expect(61, 40, 0xffff00ff);
    EXPECT_THROW(DecodePicture(R"svg(<svg><path fill="oklch(70% 0.2 50)"/></svg>)svg", 8),
                 PictureError);
}

TEST(Picture, LendsNoColourFromItsClearPixels)
{
    Square(PictureBytes("grey-key.png"), 80).Expect(40, 40, 0xffc8c8c8);
    for (const int side : {37, 300})
    {
        const Square square(PictureBytes("white-on-clear.png"), side);
        int edges = 0;
        for (int x = 1; x < side / 2; ++x)
        {
            // The last clear pixel too, since a turned picture mixes it in.
            if (square.At(x, side / 3) >> 24 == 0)
                continue;
            edges += square.At(x - 1, side / 3) >> 24 == 0 ? 1 : 0;
            EXPECT_EQ(square.At(x - 1, side / 3) & 0xffffff, 0xffffff);
        }
        EXPECT_EQ(edges, 1);
    }
}

TEST(Picture, OfFewPixelsStaysSharp)
{
    const Square square(PictureBytes("sprite.png"), 160);
    for (int x = 0; x < 160; ++x)
        EXPECT_EQ(square.At(x, 5), square.At(x / 10 % 2 * 10, 5)) << x;
    EXPECT_NE(square.At(0, 5), square.At(10, 5));
}

TEST(Picture, OfAGamesOwnArtKeepsItsWidthAndItsColours)
{
    const TempFolder folder;
    const auto art = LoadAnySvg(
        folder.Write("a.svg",
                     R"(<svg viewBox="0 0 1 2"><rect width="1" height="2" fill="coral"/></svg>)"),
        30);
    EXPECT_EQ(std::pair(art->w, art->h), std::pair(30, 60));
    EXPECT_EQ(*static_cast<const std::uint32_t*>(art->pixels), 0xffff7f50);
}

TEST(Picture, FetchesNothingFromTheDisk)
{
    const std::filesystem::path file = SourceFolder() / "test/pictures/deep.png";
    for (const std::string& address : {file.string(), FileUriOf(file)})
    {
        const std::string svg = fmt::format(
            R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><image width="4" height="3" href="{}"/></svg>)",
            address);
        EXPECT_EQ(Square(svg, 8).At(4, 4), 0);
    }
}

TEST(Picture, ThatIsBrokenIsKnownToBe)
{
    for (const std::string& bytes :
         {PictureBytes("deep.png").substr(0, 60), PictureBytes("lossy.webp").substr(0, 60),
          std::string("<svg><g"), std::string("GIF89a")})
    {
        Pictures pictures;
        EXPECT_EQ(pictures.Framed({1, bytes}, 64), nullptr);
        EXPECT_TRUE(pictures.IsBroken({1, bytes}));
    }
}

TEST(PlainSvg, IsAllThatTheBuiltInPicturesUseAndNothingThatSdlDrawsWrongly)
{
    for (const auto& entry : std::filesystem::directory_iterator(SourceFolder() / "data/pictures"))
        EXPECT_EQ(BeyondPlainSvg(ReadFile(entry.path())), "") << entry.path();

    EXPECT_EQ(BeyondPlainSvg(PictureBytes("colours.svg")), R"(fill="coral")");
    EXPECT_EQ(BeyondPlainSvg(PictureBytes("style-sheet.svg")), "<style>");
    EXPECT_EQ(BeyondPlainSvg(PictureBytes("late-gradient.svg")), "fill=\"url(#g)\"");
    EXPECT_EQ(BeyondPlainSvg(PictureBytes("mask-and-use.svg")), "<mask>");
    EXPECT_EQ(BeyondPlainSvg("<svg><path d='M0 0a5 5 0 015 5'/></svg>"), "a minified arc");
    EXPECT_EQ(BeyondPlainSvg("<svg><path d='M0 0a5 5 0 0 1 5 5' style='fill: #fff;'/></svg>"), "");
    EXPECT_EQ(BeyondPlainSvg("<svg><path style='fill:#fff; filter:blur(1px)'/></svg>"),
              R"(style="filter")");
}

} // namespace

} // namespace ufo
