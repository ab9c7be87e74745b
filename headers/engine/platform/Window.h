#pragma once

#include "engine/NonCopyable.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/detail/PlaceKeeper.h"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

namespace ufo {

struct WindowSize
{
    int width = 1280;
    int height = 720;
};

struct WindowSettings
{
    std::string title;
    std::optional<WindowSize> size{}; ///< With none, it fits the display.
    std::filesystem::path icon{};     ///< An SVG file, or none.
    std::filesystem::path cursor{};   ///< The same. It points with its centre.
    /// Where a window with no size keeps its place from run to run.
    std::filesystem::path placeFile{};
};

enum class Pacing
{
    Display, ///< Present waits for the display to be ready.
    None
};

/// Thrown where there is no desktop to open a window on.
class NoDisplayError : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
};

/// SDL's window and renderer.
class Window : NonCopyable
{
public:
    /// It is hidden at first, so that it can be set up unseen.
    explicit Window(const WindowSettings& settings, Pacing pacing = Pacing::Display);

    void Show();
    void SetFullscreen(bool isFullscreen);
    /// Holds the screensaver off, or lets it come.
    void KeepAwake(bool isAwake) const;
    /// Once a frame, and then SavePlace at the end.
    void NotePlace() { m_place.Note(*m_window); }
    void SavePlace() { m_place.Save(); }
    bool IsMinimised() const;
    bool HasFocus() const;
    /// Whether it draws on a device that the system may take away for a while.
    bool CanLoseDevice() const;
    /// With a new renderer. No texture of the old one may be left.
    void Reopen(const WindowSettings& settings);
    int RefreshRate() const;

    /// The largest centred 16:9 rectangle, in real pixels.
    Box Picture() const;
    /// From a position in an SDL event, which on a dense display is not in pixels, to kScreen.
    Vec2 ToScreen(int x, int y) const;
    /// The same from shares of its width and height, as SDL gives the place of a finger.
    Vec2 ShareToScreen(Vec2 share) const;

    SDL_Renderer& Renderer() const { return *m_renderer; }
    /// The pixels that the renderer draws on, if it does so without a GPU and in 32 bits. Else
    /// null.
    SDL_Surface* SoftwareScreen() const;
    /// Saves what has been drawn, and must come before Present.
    void SaveScreenshot(const std::filesystem::path& file) const;
    void Present() const;

private:
    struct Video
    {
        Video();
        ~Video();
    };

    void Open(const WindowSettings& settings);
    void Close();
    Vec2 Pixels() const;

    Video m_video;
    PlaceKeeper m_place;
    bool m_hasOwnSize;
    Pacing m_pacing;
    Owned<SDL_Window> m_window;
    Owned<SDL_Renderer> m_renderer;
    Owned<SDL_Cursor> m_cursor;
};

/// The largest centred 16:9 rectangle in an area of that size, on whole pixels.
Box PictureIn(Vec2 pixels);
/// Where a point of a window falls on kScreen. `windowSize` is in the point's own units.
Vec2 WindowToScreen(Vec2 point, Vec2 windowSize, Vec2 pixels);

} // namespace ufo
