#pragma once

#include "engine/math/Hasher.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ufo {

/// Base64 makes them a third longer, and a printed preset must stay under 1 MiB.
constexpr std::size_t kMostPictureBytes = std::size_t{512} << 10;

/// An SVG or PNG file, held in the preset so that a replay needs no other file.
struct Picture
{
    std::string id;
    std::string bytes;
    mutable std::uint64_t checksum = 0; ///< Kept by Checksum.

    std::uint64_t Checksum() const
    {
        if (checksum == 0)
        {
            Hasher hasher;
            hasher.AddText(bytes);
            checksum = hasher.Value();
        }
        return checksum;
    }
};

/// Why the bytes are no picture that can be drawn, in words that follow its name. Empty if they are
/// one.
std::string FaultOfPicture(std::string_view bytes);

} // namespace ufo
