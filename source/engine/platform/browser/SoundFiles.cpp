// In a page the browser decodes and plays. source/web/game/sounds.ts is the other side.
#include "engine/platform/SoundFiles.h"

#include <emscripten.h>

#include <cstddef>

// clang-format off
/// Below 0 if it is not known.
EM_JS(double, AskForSeconds, (const char* bytes, std::size_t count), {
    return Module["sounds"]["secondsOf"](HEAPU8.subarray(bytes, bytes + count));
});

EM_JS(void, AskToPlay, (bool isLoop, unsigned key, const char* bytes, std::size_t count, float level), {
    Module["sounds"][isLoop ? "loop" : "play"](key, HEAPU8.subarray(bytes, bytes + count), level);
});
// clang-format on

namespace ufo {

struct SoundFiles::Decoded
{};

SoundFiles::SoundFiles() = default;

SoundFiles::~SoundFiles() = default;

std::string SoundFiles::FaultOf(std::string_view bytes, int mostSeconds)
{
    if (std::string fault = FaultOfFormat(bytes); !fault.empty())
        return fault;
    const double seconds = AskForSeconds(bytes.data(), bytes.size());
    return seconds < 0 ? "" : FaultOfLength(seconds, mostSeconds);
}

void SoundFiles::Play(const SoundFile& file, float level)
{
    AskToPlay(false, static_cast<unsigned>(file.key), file.bytes.data(), file.bytes.size(), level);
}

void SoundFiles::Loop(const SoundFile& file, float level)
{
    AskToPlay(true, static_cast<unsigned>(file.key), file.bytes.data(), file.bytes.size(), level);
}

} // namespace ufo
