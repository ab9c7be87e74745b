#include "storage/preset/detail/ScoreIds.h"

#include "engine/Unicode.h"
#include "engine/config/Fingerprint.h"
#include "storage/keys/PresetKeys.h"
#include "storage/preset/detail/Media.h"

#include <fmt/format.h>
#include <utf8.h>

namespace ufo {

std::string TableIdOf(const std::filesystem::path& path, std::uint64_t checksum)
{
    // In one case, as the profile's reader takes ids that differ only in case for the same.
    return fmt::format("{}@{:08x}", Folded(utf8::replace_invalid(path.stem().string())),
                       static_cast<std::uint32_t>(checksum));
}

std::string GameIdOf(const std::filesystem::path& path, Preset preset, StepCatalogue catalogue)
{
    Preset fresh;
    preset.format = fresh.format;
    DropLooks(preset);
    return TableIdOf(path, FingerprintOf(KeysOf(preset, catalogue), KeysOf(fresh, catalogue)));
}

} // namespace ufo
