#pragma once

#include "engine/Pinned.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "platform/Sdl.h"

#include <filesystem>

namespace ufo {

struct WindowSize
{
    int width = 1280;
    int height = 720;
};

/// SDL's window and renderer. Throws if there is no display.
class Window : Pinned
{
public:
    Window(WindowSize size, bool isFullscreen, const std::filesystem::path& artFolder);

    void SetFullscreen(bool isFullscreen);
    bool IsMinimised() const;
    int RefreshRate() const;

    /// The largest centred 16:9 rectangle, in real pixels.
    Box Picture() const;
    /// From a position in an SDL event, which on a dense display is not in pixels, to kScreen.
    Vec2 ToScreen(int x, int y) const;

    SDL_Renderer& Renderer() const { return *m_renderer; }
    /// Saves what has been drawn, and must come before Present.
    void SaveScreenshot(const std::filesystem::path& file) const;
    void Present() const;

private:
    struct Video
    {
        Video();
        ~Video();
    };

    Vec2 Pixels() const;

    Video m_video;
    Owned<SDL_Window> m_window;
    Owned<SDL_Renderer> m_renderer;
    Owned<SDL_Cursor> m_crosshair;
};

/// The largest centred 16:9 rectangle in an area of that size, on whole pixels.
Box PictureIn(Vec2 pixels);
/// Where a point of a window falls on kScreen. `windowSize` is in the point's own units.
Vec2 WindowToScreen(Vec2 point, Vec2 windowSize, Vec2 pixels);

} // namespace ufo
