#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ufo {

/// Base64 makes them a third longer, and a printed preset must stay under 1 MiB.
constexpr std::size_t kMostPictureBytes = std::size_t{512} << 10;

/// Why the bytes are no picture that can be drawn, in words that follow its name. Empty if they are
/// one.
std::string FaultOfPicture(std::string_view bytes);

} // namespace ufo
