#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ufo {

enum class Wave
{
    Sine,
    Bell,
    Buzz,
    Noise
};

/// One note of a sound. It glides from one pitch to another while it dies away. For noise, the
/// pitch is where it is cut off.
struct Tone
{
    Wave wave = Wave::Sine;
    float startSeconds = 0;
    float lengthSeconds = 0;
    float fromHertz = 0;
    float toHertz = 0;
    float level = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the code generated for this
    auto operator<=>(const Tone&) const = default;
};

/// An Ogg, MP3 or WAV file that is held in memory.
struct SoundFile
{
    std::uint64_t key = 0; ///< Changes whenever the bytes do. 0 is no file.
    std::string_view bytes{};
};

/// Something to play sounds on. A sound is a few tones, so a game needs no sound files.
class AudioSource
{
public:
    virtual ~AudioSource() = default;

    virtual void Play(const std::vector<Tone>& tones) = 0;

    /// Music: parts of one length that loop together, for ever. Each is silent at first.
    virtual void SetLoops(const std::vector<std::vector<Tone>>& /*parts*/, float /*seconds*/) {}
    /// The part fades to that level, from 0 to 1.
    virtual void FadeLoop(std::size_t /*part*/, float /*level*/) {}

    virtual void PlayFile(const SoundFile& /*file*/) {}
    /// Music from a file, in place of the parts, until it is given no file. At level 0 it waits.
    virtual void LoopFile(const SoundFile& /*file*/, float /*level*/) {}
};

} // namespace ufo
