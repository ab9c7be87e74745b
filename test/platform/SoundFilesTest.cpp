#include "engine/platform/SoundFiles.h"

#include "engine/config/Files.h"
#include "engine/picture/Decode.h"
#include "support/TestFiles.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace ufo {

using testing::HasSubstr;

TEST(SoundFiles, EachFormatIsDecodedAndWhatIsDamagedOrTooLongIsNamed)
{
    for (const char* name :
         {"test/sounds/ding.ogg", "test/sounds/ding.mp3", "data/sounds/ding.wav"})
    {
        const std::string bytes = ReadFile(SourceFolder() / name);
        EXPECT_EQ(SoundFiles::FaultOf(bytes, 30), "") << name;
        EXPECT_THAT(SoundFiles::FaultOf(bytes.substr(0, 40), 30), HasSubstr("damaged")) << name;
    }
    EXPECT_THAT(SoundFiles::FaultOf("<html>", 30), HasSubstr("no Ogg, MP3 or WAV"));
    EXPECT_THAT(SoundFiles::FaultOf(ReadFile(SourceFolder() / "data/music/alert.mp3"), 5),
                HasSubstr("5 seconds"));
}

TEST(SoundFiles, HoursOfSoundBehindAShortHeaderAreRefusedWithoutDecoding)
{
    const std::string ogg = ReadFile(SourceFolder() / "test/sounds/ding.ogg");
    const std::size_t lastPage = ogg.rfind("OggS");
    // Each page has 255 packets of one byte, and the last one says that a moment has passed.
    const std::string page =
        ogg.substr(lastPage, 26) + '\xff' + std::string(255, '\1') + std::string(255, '\0');
    const std::string mp3 = ReadFile(SourceFolder() / "test/sounds/ding.mp3");
    std::string pages;
    std::string frames;
    for (int i = 0; i < 4000; ++i)
        pages += page;
    for (int i = 0; i < 100000; ++i)
        frames += "\xff\xf3\x14\xc4" + std::string(20, '\0');
    EXPECT_EQ(SoundFiles::FaultOf(ogg.substr(0, lastPage) + pages + ogg.substr(lastPage), 600),
              "is too long to decode");
    EXPECT_EQ(SoundFiles::FaultOf(mp3 + frames, 600), "is too long to decode");
}

TEST(SoundFiles, AWavIsJudgedByItsHeaderBeforeItIsDecoded)
{
    std::string wav = ReadFile(SourceFolder() / "data/sounds/ding.wav");
    EXPECT_EQ(SoundFiles::FaultOf(wav + std::string(std::size_t{20} << 20, '\0'), 30), "");
    EXPECT_EQ(SoundFiles::FaultOf(wav.substr(0, wav.size() * 4 / 5), 30),
              "is cut short or damaged");
    wav.replace(wav.find("fmt ") + 12, 2, {'\1', '\0'}); // One sample a second.
    EXPECT_EQ(SoundFiles::FaultOf(wav, 30), "is too long to decode");
}

TEST(BuiltInMedia, IsSoundThoughTheReaderNeverTriesIt)
{
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SourceFolder() / "data"))
    {
        const std::filesystem::path& path = entry.path();
        if (path.extension() == ".svg")
        {
            EXPECT_TRUE(DecodePicture(ReadFile(path), 64)) << path;
        }
        else if (path.extension() == ".wav" || path.extension() == ".mp3")
        {
            EXPECT_EQ(SoundFiles::FaultOf(ReadFile(path), 30), "") << path;
            ++count;
        }
    }
    EXPECT_GT(count, 10);
}

} // namespace ufo
