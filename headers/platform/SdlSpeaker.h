#pragma once

#include "engine/Pinned.h"
#include "platform/Sdl.h"
#include "view/Speaker.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

/// The Speaker on SDL_mixer. It is silent until it has been opened.
class SdlSpeaker final : public Speaker, Pinned
{
public:
    ~SdlSpeaker() override;

    /// Returns why not, if there is no device to open.
    std::optional<std::string> Open();
    void SetVolume(int percent) const;
    void Play(Sound sound, int note) override;

private:
    struct Clip
    {
        std::vector<std::int16_t> samples;
        Owned<Mix_Chunk> chunk; ///< Points into the samples.
    };

    std::map<std::pair<Sound, int>, Clip> m_clips;
    bool m_isOpen = false;
};

} // namespace ufo
