#pragma once

#include "engine/math/Vec2.h"

#include <bit>
#include <cstdint>
#include <string_view>

namespace ufo {

/// Folds values into a 64-bit checksum, in the manner of FNV-1a but a word at a time.
/// Checksums are stored in replays and profiles, so the arithmetic must never change.
class Hasher
{
public:
    void AddWhole(std::int64_t value)
    {
        m_hash = (m_hash ^ static_cast<std::uint64_t>(value)) * kPrime;
        m_hash ^= m_hash >> 32;
    }
    void AddReal(float value) { AddWhole(std::bit_cast<std::int32_t>(value)); }
    void AddPoint(Vec2 point)
    {
        AddReal(point.x);
        AddReal(point.y);
    }
    void AddText(std::string_view text)
    {
        AddWhole(std::ssize(text));
        for (const char letter : text)
            AddWhole(static_cast<unsigned char>(letter));
    }

    std::uint64_t Value() const { return m_hash; }

private:
    static constexpr std::uint64_t kPrime = 0x100000001b3;
    std::uint64_t m_hash = 0xcbf29ce484222325;
};

} // namespace ufo
