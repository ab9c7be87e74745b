#pragma once

#include "engine/config/Key.h"

#include <cstdint>

namespace ufo {

/// A checksum of what the keys hold, however a file spelt it. It leaves out the order of keys and
/// ids, text for the player, and all that is at its default, so a new key changes no checksum.
/// `defaults` are the same keys, bound to fresh variables. Checksums are stored, so this must never
/// give another.
std::uint64_t FingerprintOf(const Keys& keys, const Keys& defaults);

} // namespace ufo
