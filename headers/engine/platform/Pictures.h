#pragma once

#include "engine/gui/Canvas.h"
#include "engine/picture/Decode.h"
#include "engine/platform/Sdl.h"

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>

namespace ufo {

/// Turns a designer's pictures into surfaces of any size. A photo is dear to decode, so a smaller
/// copy of it is kept.
class Pictures
{
public:
    /// Fitted into the middle of its clear frame. Null if it is broken, or still being decoded.
    Owned<SDL_Surface> Framed(const PictureFile& file, int widthPixels);
    bool IsBroken(const PictureFile& file) const { return m_broken.contains(file.key); }

private:
    std::optional<Bitmap> BitmapOf(const PictureFile& file, int sidePixels);

    std::map<std::uint64_t, Bitmap> m_kept;
    std::set<std::uint64_t> m_broken;
};

/// At that width. Throws InputError if it cannot be read or drawn. Not for a page.
Owned<SDL_Surface> LoadAnySvg(const std::filesystem::path& file, int widthPixels);

} // namespace ufo
