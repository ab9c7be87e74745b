#include "engine/platform/SoundFiles.h"

#include "engine/math/Hasher.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/Synth.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace ufo {

namespace {

constexpr int kLongestSeconds = 600;
constexpr std::size_t kMostKeptBytes = std::size_t{64} << 20;

SDL_RWops* StreamOf(std::string_view bytes)
{
    return SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()));
}

/// SDL_mixer decodes only for an open device. If there is none, this opens one that plays nothing.
class AnyDevice : NonCopyable
{
public:
    AnyDevice() : m_isOwn(Mix_QuerySpec(nullptr, nullptr, nullptr) == 0)
    {
        if (!m_isOwn)
            return;
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 1, 512, nullptr, 0);
    }

    ~AnyDevice()
    {
        if (!m_isOwn)
            return;
        Mix_CloseAudio();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        SDL_ResetHint(SDL_HINT_AUDIODRIVER);
        SDL_ResetHint(SDL_HINT_NO_SIGNAL_HANDLERS);
    }

private:
    bool m_isOwn;
};

/// As its header says. 0 if that cannot be read.
double ClaimedSeconds(std::string_view bytes)
{
    const Owned<Mix_Music> music(Mix_LoadMUS_RW(StreamOf(bytes), 1));
    return music != nullptr ? Mix_MusicDuration(music.get()) : 0;
}

/// 0 if much of it is missing. One that is far too long is not decoded.
double MeasuredSeconds(std::string_view bytes)
{
    const AnyDevice device;
    const double claimed = ClaimedSeconds(bytes);
    if (claimed <= 0 || claimed > kLongestSeconds)
        return claimed;
    const Owned<Mix_Chunk> chunk(Mix_LoadWAV_RW(StreamOf(bytes), 1));
    const double seconds = chunk != nullptr ? chunk->alen / (2.0 * kSampleRate) : 0;
    return seconds + 0.2 > 0.9 * claimed ? seconds : 0;
}

} // namespace

struct SoundFiles::Decoded
{
    std::map<std::uint64_t, Owned<Mix_Chunk>> sounds; ///< Null for one that is broken.
    std::size_t soundBytes = 0;
    std::uint64_t musicKey = 0;
    std::string musicFile; ///< The music is decoded from it as it plays.
    Owned<Mix_Music> music;
};

SoundFiles::SoundFiles() : m_decoded(std::make_unique<Decoded>()) {}

SoundFiles::~SoundFiles() = default;

std::string SoundFiles::FaultOf(std::string_view bytes, int mostSeconds)
{
    if (std::string fault = FaultOfFormat(bytes); !fault.empty())
        return fault;
    // A song takes a second to decode, and a game may ask about it again and again.
    static std::map<std::uint64_t, double> measured;
    Hasher hasher;
    hasher.AddText(bytes);
    const auto [entry, isNew] = measured.try_emplace(hasher.Value());
    if (isNew)
        entry->second = MeasuredSeconds(bytes);
    return FaultOfLength(entry->second, mostSeconds);
}

void SoundFiles::Play(const SoundFile& file, float /*level*/)
{
    if (m_decoded->soundBytes > kMostKeptBytes)
    {
        m_decoded->sounds.clear();
        m_decoded->soundBytes = 0;
    }
    const auto [entry, isNew] = m_decoded->sounds.try_emplace(file.key);
    Owned<Mix_Chunk>& chunk = entry->second;
    if (isNew)
        chunk.reset(Mix_LoadWAV_RW(StreamOf(file.bytes), 1));
    if (chunk == nullptr)
        return;
    m_decoded->soundBytes += isNew ? chunk->alen : 0;
    // The mixer's own volume is the level already.
    Mix_PlayChannel(-1, chunk.get(), 0);
}

void SoundFiles::Loop(const SoundFile& file, float level)
{
    Decoded& decoded = *m_decoded;
    Mix_VolumeMusic(static_cast<int>(level * MIX_MAX_VOLUME));
    if (std::exchange(decoded.musicKey, file.key) != file.key)
    {
        decoded.music.reset();
        decoded.musicFile = file.bytes;
        decoded.music.reset(Mix_LoadMUS_RW(StreamOf(decoded.musicFile), 1));
        if (decoded.music != nullptr)
            Mix_PlayMusic(decoded.music.get(), -1);
    }
    if (level > 0)
        Mix_ResumeMusic();
    else
        Mix_PauseMusic();
}

} // namespace ufo
