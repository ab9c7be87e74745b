#pragma once

#include "engine/platform/Sdl.h"
#include "engine/platform/WindowPlace.h"

#include <filesystem>

namespace ufo {

/// Remembers where a window stood, from one run to the next.
class PlaceKeeper
{
public:
    /// A file that is missing or damaged means a first window. With no file, nothing is saved.
    explicit PlaceKeeper(std::filesystem::path file);

    const WindowPlace& Place() const { return m_place; }
    /// Call it each frame. A full-screen or minimised window keeps the place that it had before.
    void Note(SDL_Window& window);
    /// A place that cannot be saved is not worth a message.
    void Save();

private:
    std::filesystem::path m_file;
    WindowPlace m_place;
    WindowPlace m_lastSeen;
};

} // namespace ufo
