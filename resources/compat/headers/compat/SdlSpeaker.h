#pragma once

#include "engine/platform/SdlAudioSource.h"
#include "view/SoundBank.h"

#include <optional>
#include <string>

namespace ufo {

/// An SdlAudioSource and a SoundBank in one.
class SdlSpeaker final : public Speaker
{
public:
    std::optional<std::string> Open() { return m_audio.Open(); }
    void SetVolume(int percent) const { m_audio.SetVolume(percent); }
    void Play(Sound sound, int note) override { m_audio.Play(TonesOf(sound, note)); }

private:
    SdlAudioSource m_audio;
};

} // namespace ufo
