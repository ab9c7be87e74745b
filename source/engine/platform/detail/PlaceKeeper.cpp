#include "engine/platform/detail/PlaceKeeper.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/SettingsFile.h"
#include "engine/config/yaml/KeyWriter.h"

#include <SDL.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// The main one first.
std::vector<WindowPlace> Displays()
{
    std::vector<WindowPlace> displays;
    for (int i = 0; i < std::max(SDL_GetNumVideoDisplays(), 1); ++i)
    {
        SDL_Rect usable{0, 0, 1920, 1080};
        SDL_GetDisplayUsableBounds(i, &usable);
        displays.push_back({usable.x, usable.y, usable.w, usable.h});
    }
    return displays;
}

} // namespace

PlaceKeeper::PlaceKeeper(std::filesystem::path file) : m_file(std::move(file))
{
    const std::vector<WindowPlace> displays = Displays();
    try
    {
        ReadSettings(m_file, KeysOf(m_place));
        m_place = KeptOnScreen(m_place, displays);
    }
    catch (const InputError&)
    {
        m_place = FirstPlaceOn(displays.front());
    }
}

void PlaceKeeper::Note(SDL_Window& window)
{
    const Uint32 flags = SDL_GetWindowFlags(&window);
    if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0)
        return;
    m_place.isMaximised = (flags & SDL_WINDOW_MAXIMIZED) != 0;

    WindowPlace now;
    SDL_GetWindowPosition(&window, &now.x, &now.y);
    SDL_GetWindowSize(&window, &now.width, &now.height);
    // Twice the same, since a window that is being maximised may grow before it says so.
    if (std::exchange(m_lastSeen, now) == now && !m_place.isMaximised)
        m_place = now;
}

void PlaceKeeper::Save()
{
    try
    {
        if (!m_file.empty())
            WriteFile(m_file, WriteKeys(KeysOf(m_place)));
    }
    catch (const InputError&)
    {}
}

} // namespace ufo
