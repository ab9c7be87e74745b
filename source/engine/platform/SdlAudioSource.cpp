#include "engine/platform/SdlAudioSource.h"

#include "engine/platform/Synth.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <string_view>
#include <utility>

namespace ufo {

namespace {

void IgnoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...)
{}

/// With no sound device, ALSA prints a screenful of errors, where one warning is enough.
void QuietenAlsa()
{
    using SetHandler = int (*)(decltype(&IgnoreAlsaError));
    static void* const kLibrary = SDL_LoadObject("libasound.so.2");
    if (void* function =
            kLibrary != nullptr ? SDL_LoadFunction(kLibrary, "snd_lib_error_set_handler") : nullptr)
        reinterpret_cast<SetHandler>(function)(IgnoreAlsaError);
}

} // namespace

SdlAudioSource::~SdlAudioSource()
{
    m_clips.clear();
    m_files.reset();
    if (m_isOpen)
        Mix_CloseAudio();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

std::optional<std::string> SdlAudioSource::Open()
{
    // A page mixes between its frames, so its buffer must outlast a busy one.
    const int bufferSamples = std::string_view(SDL_GetPlatform()) == "Emscripten" ? 2048 : 512;
    constexpr int kVoices = 16;
    QuietenAlsa();
    // No change of format is allowed, so SDL converts for a device that wants another.
    m_isOpen = Mix_OpenAudioDevice(kSampleRate, AUDIO_S16SYS, 1, bufferSamples, nullptr, 0) == 0;
    if (!m_isOpen)
        return SDL_GetError();
    Mix_AllocateChannels(kVoices);
    m_files.emplace();
    return std::nullopt;
}

void SdlAudioSource::SetVolume(int percent)
{
    m_level = static_cast<float>(percent) / 100;
    if (m_isOpen)
        Mix_MasterVolume(MIX_MAX_VOLUME * percent / 100);
}

void SdlAudioSource::SetLoops(const std::vector<std::vector<Tone>>& parts, float seconds)
{
    if (!m_isOpen)
        return;
    Mix_HookMusic(nullptr, nullptr);
    m_loops.emplace(parts, seconds);
    HookLoops();
}

/// While they are hooked, SDL_mixer plays no music of its own.
void SdlAudioSource::HookLoops()
{
    const auto fill = [](void* mixer, Uint8* bytes, int count) {
        static_cast<LoopMixer*>(mixer)->Fill(
            {reinterpret_cast<std::int16_t*>(bytes),
             static_cast<std::size_t>(count) / sizeof(std::int16_t)});
    };
    if (m_loops && !m_isLoopingFile)
        Mix_HookMusic(fill, &*m_loops);
    else
        Mix_HookMusic(nullptr, nullptr);
}

void SdlAudioSource::PlayFile(const SoundFile& file)
{
    if (m_files)
        m_files->Play(file, m_level);
}

void SdlAudioSource::LoopFile(const SoundFile& file, float level)
{
    const bool hasFile = file.key != 0;
    if (!m_files || (!hasFile && !m_isLoopingFile))
        return;
    m_files->Loop(file, level);
    if (std::exchange(m_isLoopingFile, hasFile) != hasFile)
        HookLoops();
}

void SdlAudioSource::FadeLoop(std::size_t part, float level)
{
    if (m_loops)
        m_loops->Fade(part, level);
}

void SdlAudioSource::Play(const std::vector<Tone>& tones)
{
    if (!m_isOpen)
        return;
    Clip& clip = m_clips[tones];
    if (clip.chunk == nullptr)
    {
        clip.samples = Synthesise(tones);
        clip.chunk.reset(
            Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(clip.samples.data()),
                              static_cast<Uint32>(clip.samples.size() * sizeof(std::int16_t))));
    }
    Mix_PlayChannel(-1, clip.chunk.get(), 0);
}

} // namespace ufo
