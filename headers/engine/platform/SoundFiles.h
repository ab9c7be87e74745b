#pragma once

#include "engine/NonCopyable.h"
#include "engine/gui/AudioSource.h"

#include <memory>
#include <string>
#include <string_view>

namespace ufo {

/// Decodes and plays sound files: with SDL_mixer, or in a page with the browser. It must not
/// outlive the open audio device.
class SoundFiles : NonCopyable
{
public:
    SoundFiles();
    ~SoundFiles();

    /// What is wrong with it, in words that follow its name, or an empty text. It needs no device.
    static std::string FaultOf(std::string_view bytes, int mostSeconds);

    /// It must have no fault.
    void Play(const SoundFile& file, float level);
    /// As AudioSource::LoopFile.
    void Loop(const SoundFile& file, float level);

private:
    struct Decoded;

    /// Without decoding it, so that every build takes the same files.
    static std::string FaultOfFormat(std::string_view bytes);
    static std::string FaultOfLength(double seconds, int mostSeconds);

    std::unique_ptr<Decoded> m_decoded;
};

} // namespace ufo
