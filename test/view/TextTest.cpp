#include "engine/config/Files.h"
#include "engine/config/Strings.h"
#include "engine/config/StringsFile.h"
#include "engine/gui/BlindCanvas.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/TextLayout.h"
#include "engine/math/Vec2.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "support/Scripted.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "view/SoundBank.h"
#include "view/field/SoundCues.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// Every character is as wide as the type is high.
struct SquareCanvas final : BlindCanvas
{
    float Measure(std::string_view text, const TextStyle& style) override
    {
        return static_cast<float>(utf8::utf8to32(text).size()) * style.size;
    }
    void Write(std::string_view text, Vec2 /*anchor*/, const TextStyle& /*style*/) override
    {
        written.emplace_back(text);
    }

    std::vector<std::string> written;
};

TEST(TextLayout, WrapsAtSpacesAndBetweenChineseCharactersButNotBeforeAComma)
{
    SquareCanvas canvas;
    EXPECT_THAT(WrapLines(canvas, "one two three\nx", {.size = 1}, 7),
                testing::ElementsAre("one two", "three", "x"));
    EXPECT_THAT(WrapLines(canvas, "一二三，四五", {.size = 1}, 3),
                testing::ElementsAre("一二", "三，四", "五"));
}

TEST(TextLayout, KeepsBracketsWithWhatTheyHoldAndWordsOfAnyAlphabetWhole)
{
    SquareCanvas canvas;
    EXPECT_THAT(WrapLines(canvas, "得《冰术》和弹", {.size = 1}, 4),
                testing::ElementsAre("得《冰", "术》和弹"));
    EXPECT_THAT(WrapLines(canvas, "一二（三）四", {.size = 1}, 3),
                testing::ElementsAre("一二", "（三）", "四"));
    EXPECT_THAT(WrapLines(canvas, "Даёт дополнительные патроны", {.size = 1}, 15),
                testing::ElementsAre("Даёт", "дополнительные", "патроны"));
    EXPECT_THAT(WrapLines(canvas, "abcdefg", {.size = 1}, 4), testing::ElementsAre("abcd", "efg"));
}

TEST(TextLayout, ShrinksWhatIsTooWideAndThenCutsIt)
{
    SquareCanvas canvas;
    WriteFitted(canvas, "abcde", {}, {.size = 10}, 40);
    WriteFitted(canvas, "abcdefghij", {}, {.size = 10}, 40);
    EXPECT_THAT(canvas.written, testing::ElementsAre("abcde", "abcd…"));
}

TEST(Strings, BothLanguagesHaveEveryLineWithTheSameBlanksAndNoOther)
{
    const std::string header = ReadFile(SourceFolder() / "headers/view/gui/Text.h");
    std::set<std::string> declared;
    for (std::size_t at = 0; (at = header.find("{\"", at)) != std::string::npos; at += 2)
        declared.insert(header.substr(at + 2, header.find('"', at + 2) - at - 2));
    ASSERT_GT(declared.size(), 100);

    const Strings strings = ReadStrings(SourceFolder() / "resources/strings");
    for (const StringTable& table : strings)
    {
        std::set<std::string> present;
        for (const auto& [key, line] : table)
        {
            present.insert(key);
            EXPECT_EQ(std::ranges::count(line, '{'), std::ranges::count(strings[0].at(key), '{'))
                << key;
        }
        EXPECT_EQ(present, declared);
    }
}

struct HeardSounds final : AudioSource
{
    void Play(const std::vector<Tone>& tones) override { heard.push_back(tones); }

    void PlayFile(const SoundFile& file) override { files.emplace_back(file.bytes); }

    std::vector<std::vector<Tone>> heard;
    std::vector<std::string> files;
};

TEST(SoundCues, ADisksOwnSoundComesBeforeThePresetsAndNoneIsSilent)
{
    HeardSounds audio;
    SoundBank sounds(audio);
    SoundCues cues(sounds);
    TestGame game(Scripted("bell: { color: red, sounds: { hit: ding } }", kOpen,
                           "sounds: { hit: pop, shot: none }"));
    for (const std::size_t kind : {0U, 1U})
    {
        DiskHit hit;
        hit.kind = kind;
        cues.React(hit, game.Scene().View());
    }
    cues.React(ShotFired{}, game.Scene().View());
    EXPECT_THAT(audio.files,
                testing::ElementsAre(ReadFile(SourceFolder() / "data/sounds/pop.wav"),
                                     ReadFile(SourceFolder() / "data/sounds/ding.wav")));
    EXPECT_TRUE(audio.heard.empty());
}

TEST(SoundCues, AHitRisesWithTheStreakAndACrowdOfCollisionsSoundsOnce)
{
    HeardSounds audio;
    SoundBank sounds(audio);
    SoundCues cues(sounds);
    TestGame game(BuiltIn("classic"));
    GameState state = game.State();
    const ReadOnlyScene seen = game.Scene().View();
    const ReadOnlyScene scene{seen.preset, state,          seen.sky,     seen.pools, seen.actions,
                              seen.mail,   seen.lifeCycle, seen.physics, seen.extras};
    for (const int streak : {1, 4, 99})
    {
        state.streak = streak;
        cues.React(DiskHit{}, scene);
        cues.Advance(1);
    }
    for (int i = 0; i < 50; ++i)
        cues.React(DisksCollided{}, scene);
    EXPECT_THAT(audio.heard, testing::ElementsAre(TonesOf(Sound::Hit, 0), TonesOf(Sound::Hit, 3),
                                                  TonesOf(Sound::Hit, kHighestNote),
                                                  TonesOf(Sound::Collision, 0)));
}

} // namespace

} // namespace ufo
