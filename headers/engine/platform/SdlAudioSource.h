#pragma once

#include "engine/NonCopyable.h"
#include "engine/gui/AudioSource.h"
#include "engine/platform/LoopMixer.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/SoundFiles.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

/// The AudioSource on SDL_mixer. It is silent until it has been opened.
class SdlAudioSource final : public AudioSource, NonCopyable
{
public:
    ~SdlAudioSource() override;

    /// Returns why not, if there is no device to open.
    std::optional<std::string> Open();
    void SetVolume(int percent);
    void Play(const std::vector<Tone>& tones) override;
    void SetLoops(const std::vector<std::vector<Tone>>& parts, float seconds) override;
    void FadeLoop(std::size_t part, float level) override;
    void PlayFile(const SoundFile& file) override;
    void LoopFile(const SoundFile& file, float level) override;

private:
    void HookLoops();

    struct Clip
    {
        std::vector<std::int16_t> samples;
        Owned<Mix_Chunk> chunk; ///< Points into the samples.
    };

    std::map<std::vector<Tone>, Clip> m_clips;
    std::optional<LoopMixer> m_loops;
    std::optional<SoundFiles> m_files;
    bool m_isOpen = false;
    bool m_isLoopingFile = false;
    float m_level = 1;
};

} // namespace ufo
