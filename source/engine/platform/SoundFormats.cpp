// What SoundFiles does alike in every build.

#include "engine/config/Translation.h"
#include "engine/platform/SoundFiles.h"

#include <algorithm>
#include <array>

namespace ufo {

namespace {

// A decoder takes a whole file at once, and its header may lie about the length. So these count the
// most that it could hold, from every piece that a decoder might find. They count in seconds of
// stereo at 48 kHz, which is what takes the memory.

unsigned ByteAt(std::string_view bytes, std::size_t at)
{
    return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0;
}

/// Of four bytes, the lowest first.
unsigned NumberAt(std::string_view bytes, std::size_t at)
{
    return ByteAt(bytes, at) | ByteAt(bytes, at + 1) << 8U | ByteAt(bytes, at + 2) << 16U |
           ByteAt(bytes, at + 3) << 24U;
}

/// Samples a second, up to those of 48 kHz.
double RateAt(std::string_view bytes, std::size_t at)
{
    return std::clamp(NumberAt(bytes, at), 1U, 48000U);
}

double MostSecondsOfOgg(std::string_view bytes)
{
    constexpr std::size_t kPageHeader = 27;
    double secondsAPacket = 0;
    std::size_t packets = 0;
    for (std::size_t page = 0; page != std::string_view::npos; page = bytes.find("OggS", page + 1))
    {
        const std::size_t body = page + kPageHeader + ByteAt(bytes, page + kPageHeader - 1);
        for (std::size_t at = page + kPageHeader; at < body; ++at)
            packets += ByteAt(bytes, at) < 255 ? 1U : 0U;
    }
    for (std::size_t at = bytes.find("\x01vorbis"); at != std::string_view::npos;
         at = bytes.find("\x01vorbis", at + 1))
    {
        const double samples = (1U << (ByteAt(bytes, at + 28) >> 4U)) / 2.0;
        secondsAPacket =
            std::max(secondsAPacket, samples / RateAt(bytes, at + 12) * ByteAt(bytes, at + 11) / 2);
    }
    return secondsAPacket * static_cast<double>(packets);
}

double MostSecondsOfMp3(std::string_view bytes)
{
    constexpr std::array kSecondsByVersion{576 / 8000.0, 0.0, 576 / 16000.0, 1152 / 32000.0};
    double seconds = 0;
    for (std::size_t at = bytes.find('\xff'); at != std::string_view::npos;
         at = bytes.find('\xff', at + 1))
    {
        const unsigned kind = ByteAt(bytes, at + 1);
        if (kind >= 0xe0 && (kind & 6U) != 0 && ByteAt(bytes, at + 2) < 0xf0)
            seconds += kSecondsByVersion.at(kind >> 3U & 3U);
    }
    return seconds;
}

/// The place of a WAV's chunk, or else past the end.
std::size_t ChunkOf(std::string_view bytes, std::string_view name)
{
    std::size_t chunk = 12;
    while (chunk < bytes.size() && !bytes.substr(chunk).starts_with(name))
    {
        const std::size_t size = std::min<std::size_t>(NumberAt(bytes, chunk + 4), bytes.size());
        chunk += 8 + size + size % 2;
    }
    return chunk;
}

double MostSecondsOfWav(std::string_view bytes)
{
    const std::size_t format = ChunkOf(bytes, "fmt");
    const double samples =
        8.0 * static_cast<double>(bytes.size()) / std::max(1U, ByteAt(bytes, format + 22));
    return samples / RateAt(bytes, format + 12) / 2;
}

/// A browser would play what is left, and say nothing.
bool IsWavCutShort(std::string_view bytes)
{
    const std::size_t data = ChunkOf(bytes, "data");
    return std::max(data, ChunkOf(bytes, "fmt")) + 8 > bytes.size() ||
           0.9 * NumberAt(bytes, data + 4) > static_cast<double>(bytes.size() - data);
}

} // namespace

std::string SoundFiles::FaultOfFormat(std::string_view bytes)
{
    constexpr std::size_t kFirstPage = 64;
    constexpr double kMostSeconds = 1800; // The counts run high: this leaves room for ten minutes.
    const std::string_view start = bytes.substr(0, kFirstPage);
    const auto faultOf = [](double seconds) {
        return seconds > kMostSeconds ? "is too long to decode" : "";
    };
    if (start.starts_with("RIFF") && start.find("WAVE") == 8)
        return IsWavCutShort(bytes) ? "is cut short or damaged" : faultOf(MostSecondsOfWav(bytes));
    const bool isOgg = start.starts_with("OggS");
    if (isOgg && start.find("\x01vorbis") == std::string_view::npos)
        return "is an Ogg file, but not Vorbis";
    if (!isOgg && !start.starts_with("ID3") &&
        (ByteAt(start, 0) != 0xff || (ByteAt(start, 1) & 0xe6U) != 0xe2))
        return "is no Ogg, MP3 or WAV file";
    return faultOf(isOgg ? MostSecondsOfOgg(bytes) : MostSecondsOfMp3(bytes));
}

std::string SoundFiles::FaultOfLength(double seconds, int mostSeconds)
{
    if (seconds <= 0)
        return "is cut short or damaged";
    return seconds > mostSeconds ? Tr("passes the limit of {} seconds", mostSeconds) : "";
}

} // namespace ufo
