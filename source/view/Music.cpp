#include "view/Music.h"

#include "model/preset/SoundNames.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>

namespace ufo {

namespace {

// It is in E minor, whose notes include the scale that hits are played on. Pitches are semitones
// from the E below middle C, and times are in eighth notes.
constexpr int kEighthsABar = 8;
constexpr int kRest = -99;
constexpr std::array<std::array<int, 3>, 8> kChords{{{0, 3, 7},
                                                     {-4, 0, 3},
                                                     {3, 7, 10},
                                                     {-2, 2, 5},
                                                     {0, 3, 7},
                                                     {-4, 0, 3},
                                                     {5, 8, 12},
                                                     {-5, -2, 2}}};
constexpr int kEighths = kChords.size() * kEighthsABar;
constexpr float kEighthSeconds = kMusicSeconds / kEighths;

// clang-format off
constexpr std::array<int, kEighths> kTune{
    19, kRest, 17, 15,     12, kRest, 15, 17,      19, kRest, 22, 19,     15, kRest, kRest, kRest,
    22, kRest, 19, 22,     24, kRest, 22, 19,      17, kRest, kRest, 14,  17, kRest, kRest, kRest,
    19, kRest, 17, 15,     12, kRest, 15, 17,      19, kRest, 24, 27,     24, kRest, kRest, kRest,
    24, kRest, 22, 19,     17, kRest, 15, 17,      19, kRest, kRest, 14,  10, kRest, 14, kRest};
// clang-format on

Tone NoteAt(int eighth, int pitch, float eighthsLong, Wave wave, float level)
{
    const float hertz = 164.81F * std::exp2(static_cast<float>(pitch) / 12);
    // None rings past the end, where it would be cut off with a click.
    const float length = std::min(eighthsLong, static_cast<float>(kEighths - eighth));
    return {
        wave, static_cast<float>(eighth) * kEighthSeconds, length * kEighthSeconds, hertz, hertz,
        level};
}

} // namespace

std::vector<std::vector<Tone>> MusicParts()
{
    constexpr std::array<std::size_t, kEighthsABar> kRipple{0, 1, 2, 1, 0, 2, 1, 2};
    std::vector<Tone> harp;
    std::vector<Tone> bass;
    std::vector<Tone> drums;
    std::vector<Tone> lead;
    for (int eighth = 0; eighth < kEighths; ++eighth)
    {
        const auto& chord = kChords[static_cast<std::size_t>(eighth / kEighthsABar)];
        const int beat = eighth % kEighthsABar;
        const float start = static_cast<float>(eighth) * kEighthSeconds;

        harp.push_back(NoteAt(eighth, chord[kRipple[static_cast<std::size_t>(beat)]] + 12, 2,
                              Wave::Sine, beat == 0 ? 0.11F : 0.07F));
        if (beat == 0 || beat == 3 || beat == 6)
            bass.push_back(NoteAt(eighth, chord[beat == 6 ? 2 : 0] - 12, 2.5F, Wave::Bell, 0.2F));
        drums.push_back({Wave::Noise, start, 0.04F, 9000, 7000, 0.04F});
        if (beat % 4 == 0 || beat == 5)
            drums.push_back({Wave::Sine, start, 0.16F, 130, 45, 0.24F});
        if (beat % 4 == 2)
            drums.push_back({Wave::Noise, start, 0.14F, 3500, 1200, 0.12F});
        if (const int pitch = kTune[static_cast<std::size_t>(eighth)]; pitch != kRest)
            lead.push_back(NoteAt(eighth, pitch, 1.9F, Wave::Buzz, 0.09F));
    }
    return {harp, bass, drums, lead};
}

int MusicPartsFor(const ReadOnlyScene& scene)
{
    int danger = 0;
    for (const GameObject* disk : scene.sky.Objects())
    {
        if (disk->IsEnemy() && disk->attributes->HasBeenSeen())
            danger += disk->attributes->kind->IsBoss() ? 6 : disk->carrying ? 3 : 1;
    }
    return 1 + int{danger >= 1} + int{danger >= 3} + int{danger >= 6};
}

void Music::Follow(const ReadOnlyScene& scene, const IAppAction& app, float seconds)
{
    constexpr float kSecondsToLoseAPart = 4;
    const bool isOn = app.Status().mode != AppMode::Menu && !app.GamePlayback().isPaused &&
                      scene.state.phase != GamePhase::Over;
    const float wanted = isOn ? static_cast<float>(app.Status().settings.MusicPercent()) / 100 : 0;
    const std::string music = SettingOf(scene.preset, *scene.state.round.plan.rules).music;
    const HeldFile* file = FileOf(scene.preset.audio, music);
    m_audio.LoopFile(file != nullptr ? SoundFile{file->Checksum(), file->bytes} : SoundFile(),
                     wanted);

    const float volume = music.empty() || music == kTheme ? wanted : 0;
    if (m_partCount == 0 && volume > 0)
    {
        const std::vector<std::vector<Tone>> parts = MusicParts();
        m_audio.SetLoops(parts, kMusicSeconds);
        m_partCount = static_cast<int>(parts.size());
    }

    m_heat =
        std::max(m_heat - seconds / kSecondsToLoseAPart, static_cast<float>(MusicPartsFor(scene)));
    for (int part = 0; part < m_partCount; ++part)
        m_audio.FadeLoop(static_cast<std::size_t>(part),
                         static_cast<float>(part) < m_heat ? volume : 0);
}

} // namespace ufo
