#include "view/Music.h"

#include "engine/platform/LoopMixer.h"
#include "support/TestGame.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace ufo {

TEST(Music, RisesWithTheFight)
{
    TestGame game(Gallery("chief: { color: red, boss: Chief, armour: 9 }"));
    EXPECT_EQ(MusicPartsFor(game.Scene().View()), 1);
    game.Tick(5);
    EXPECT_EQ(MusicPartsFor(game.Scene().View()), 2);
    game.Place("chief", {16, 9});
    game.Tick(5);
    EXPECT_EQ(MusicPartsFor(game.Scene().View()), std::ssize(MusicParts()));
}

TEST(Music, IsSilentUntilFadedInAndEachPartAddsToItWithoutClipping)
{
    LoopMixer mixer(MusicParts(), kMusicSeconds);
    std::vector<std::int16_t> samples(800000);
    const auto loudness = [&] {
        mixer.Fill(samples);
        std::int64_t sum = 0;
        for (const int sample : samples)
            sum += std::abs(sample);
        return sum;
    };
    std::int64_t before = loudness();
    EXPECT_EQ(before, 0);
    for (std::size_t part = 0; part < MusicParts().size(); ++part)
    {
        mixer.Fade(part, 1);
        const std::int64_t now = loudness();
        EXPECT_GT(now, before);
        before = now;
    }
    EXPECT_LT(std::ranges::max(samples), 30000);
}

} // namespace ufo
