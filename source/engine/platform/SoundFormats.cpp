#include "engine/platform/SoundFiles.h"

#include <fmt/format.h>

namespace ufo {

// What SoundFiles does alike in every build.

std::string SoundFiles::FaultOfFormat(std::string_view bytes)
{
    constexpr std::size_t kFirstPage = 64;
    const std::string_view start = bytes.substr(0, kFirstPage);
    if (start.starts_with("OggS"))
        return start.find("\x01vorbis") != std::string_view::npos
                   ? ""
                   : "is an Ogg file, but not Vorbis";
    const bool isWav = start.starts_with("RIFF") && start.find("WAVE") == 8;
    const bool isMp3 = start.starts_with("ID3") ||
                       (start.size() > 1 && start[0] == '\xff' && (start[1] & 0xe6) == 0xe2);
    return isWav || isMp3 ? "" : "is no Ogg, MP3 or WAV file";
}

std::string SoundFiles::FaultOfLength(double seconds, int mostSeconds)
{
    if (seconds <= 0)
        return "is cut short or damaged";
    return seconds > mostSeconds ? fmt::format("passes the limit of {} seconds", mostSeconds) : "";
}

} // namespace ufo
