#include "engine/config/Files.h"
#include "engine/config/LocalText.h"
#include "engine/config/Strings.h"
#include "engine/config/StringsFile.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Fonts.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/Synth.h"
#include "engine/platform/Window.h"
#include "model/preset/CardRules.h"
#include "model/preset/Preset.h"
#include "model/preset/Shape.h"
#include "storage/lint/detail/ScriptWalk.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"
#include "view/SoundBank.h"

#include <SDL.h>
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

std::filesystem::path ArtFile(const std::string& name)
{
    return SourceFolder() / "resources/art" / (name + ".svg");
}

bool IsOpaqueAt(const SDL_Surface& picture, int x, int y)
{
    return static_cast<const std::uint8_t*>(picture.pixels)[y * picture.pitch + 4 * x + 3] > 127;
}

TEST(Art, TheDrawnOutlineOfEveryShapeIsItsHitArea)
{
    for (std::size_t shape = 0; shape < kShapeNames.size(); ++shape)
    {
        if (static_cast<Shape>(shape) == Shape::Box)
            continue; // It is painted, at any height.
        const auto hull = LoadSvg(ArtFile(fmt::format("disks/{}-hull", kShapeNames[shape])), 200);
        const auto trim = LoadSvg(ArtFile(fmt::format("disks/{}-trim", kShapeNames[shape])), 200);
        int drawn = 0;
        int wrong = 0;
        for (int y = 0; y < 200; ++y)
        {
            for (int x = 0; x < 200; ++x)
            {
                const bool isDrawn = IsOpaqueAt(*hull, x, y) || IsOpaqueAt(*trim, x, y);
                const Vec2 point{(static_cast<float>(x) - 99.5F) / 100,
                                 (99.5F - static_cast<float>(y)) / 100};
                drawn += isDrawn ? 1 : 0;
                wrong += isDrawn != Touches(static_cast<Shape>(shape), {point}) ? 1 : 0;
            }
        }
        EXPECT_LT(wrong, drawn / 100) << kShapeNames[shape];
    }
}

TEST(Art, EveryIconAndArmourHasAPicture)
{
    for (const std::string_view icon : kIconNames)
        EXPECT_EQ(LoadSvg(ArtFile(fmt::format("icons/{}", icon)), 50)->w, 50);
    for (const std::string_view shape : kShapeNames)
        EXPECT_TRUE(shape == "box" ||
                    LoadSvg(ArtFile(fmt::format("disks/{}-armour", shape)), 50)->w == 50);
}

TEST(Fonts, HaveEveryGlyphOfTheStringsAndOfTheBuiltInPresetsWhichAreAllTranslated)
{
    std::string all = "…×·–→µ°∞";
    for (const StringTable& table : ReadStrings(SourceFolder() / "resources/strings"))
    {
        for (const auto& entry : table)
            all += entry.second;
    }
    const auto add = [&all](const LocalText& text) {
        EXPECT_EQ(text.english.empty(), text.chinese.empty()) << text.english;
        all += text.english + text.chinese;
    };
    std::vector<std::filesystem::path> files = YamlFilesIn(SourceFolder() / "data");
    for (const std::filesystem::path& example : TestReader().Finder().ExampleFiles())
        files.push_back(example);
    for (const std::filesystem::path& file : files)
    {
        const Preset preset = BuiltIn(file);
        for (const CounterKind& counter : preset.counters)
            add(counter.label);
        const ScriptWalk walk(preset);
        for (const StepSite& site : walk.steps)
        {
            // A sum is the same in both languages.
            if (file.stem() == "quiz")
                all += site.step->text.english + site.step->text.chinese;
            else
                add(site.step->text);
        }
        for (const LocalText& text : {preset.name, preset.description})
            add(text);
        for (const RoundRules& round : preset.rounds)
            std::ranges::for_each(std::array{round.title, round.hint}, add);
        for (const CardKind& card : preset.cards)
            std::ranges::for_each(std::array{card.name, card.text}, add);
    }

    const Fonts fonts;
    EXPECT_TRUE(fonts.HasGlyph(U'🛸'));
    EXPECT_FALSE(fonts.HasGlyph(U'ก'));
    for (const char32_t character : utf8::utf8to32(all))
        EXPECT_TRUE(fonts.HasGlyph(character)) << utf8::utf32to8(std::u32string(1, character));
}

TEST(Synth, EverySoundIsShortAudibleUnclippedAndFreeOfClicks)
{
    for (std::size_t sound = 0; sound < kSoundCount; ++sound)
    {
        const std::vector<std::int16_t> samples = Synthesise(TonesOf(static_cast<Sound>(sound), 0));
        EXPECT_GT(samples.size(), kSampleRate / 20) << sound;
        EXPECT_LT(samples.size(), 2 * kSampleRate) << sound;
        EXPECT_NEAR(*std::ranges::max_element(samples) / 32768.0, 0.45, 0.35) << sound;
        EXPECT_NEAR(samples.front(), 0, 30);
        EXPECT_NEAR(samples.back(), 0, 30);
    }
}

TEST(Window, AClickLandsWhereThePictureSaysAtAnySizeAndDensity)
{
    for (const float density : {1.0F, 1.5F, 2.0F})
    {
        EXPECT_EQ(WindowToScreen({320, 0}, {2560, 1080}, Vec2{2560, 1080} * density), (Vec2{0, 0}));
        EXPECT_EQ(WindowToScreen({160, 410}, {640, 640}, Vec2{640, 640} * density),
                  (Vec2{320, 540}));
        EXPECT_LT(WindowToScreen({160, 100}, {640, 640}, Vec2{640, 640} * density).y, 0);
    }
}

} // namespace

} // namespace ufo
