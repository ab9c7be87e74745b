#include "engine/platform/Window.h"

#include "engine/config/Files.h"
#include "engine/gui/Canvas.h"
#include "engine/platform/detail/Graphics.h"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string_view>

namespace ufo {

namespace {

Vec2 PairOf(int x, int y)
{
    return {static_cast<float>(x), static_cast<float>(y)};
}

} // namespace

Window::Video::Video()
{
    // SDL would otherwise stop both the screensaver and the desktop's compositor.
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // In a page it would take every key, even those typed into an editor.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#canvas");
    // It would make a mouse of the first finger, and tell nothing of the others.
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0)
        ThrowSdlError("open the display");
    // With no display, SDL quietly picks a driver that shows nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr)
    {
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        throw NoDisplayError("there is no display to open a window on. Run this from a desktop. To "
                             "draw unseen on purpose, set SDL_VIDEODRIVER=dummy");
    }
    if (!MayHaveGpu())
        PreferSoftware();
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    // Or a Chinese input method would take the keys.
    SDL_StopTextInput();
}

Window::Video::~Video()
{
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Window::Window(const WindowSettings& settings, Pacing pacing)
    : m_place(settings.size ? "" : settings.placeFile), m_hasOwnSize(settings.size.has_value()),
      m_pacing(pacing)
{
    constexpr int kCursorPixels = 41;
    Open(settings);
    if (SDL_getenv(SDL_HINT_RENDER_DRIVER) == nullptr && ImitatesGpu(*m_renderer))
    {
        Close();
        PreferSoftware();
        Open(settings);
    }
    SDL_SetWindowMinimumSize(m_window.get(), 160, 90);
    if (!settings.icon.empty())
        SDL_SetWindowIcon(m_window.get(), LoadSvg(settings.icon, 128).get());
    if (settings.cursor.empty())
        return;
    // The system moves its own cursor between our frames, so it cannot lag.
    m_cursor.reset(SDL_CreateColorCursor(LoadSvg(settings.cursor, kCursorPixels).get(),
                                         kCursorPixels / 2, kCursorPixels / 2));
    SDL_SetCursor(m_cursor.get());
}

void Window::Open(const WindowSettings& settings)
{
    const WindowPlace place = settings.size
                                  ? WindowPlace{SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                settings.size->width, settings.size->height}
                                  : m_place.Place();
    m_window =
        Own(SDL_CreateWindow(settings.title.c_str(), place.x, place.y, place.width, place.height,
                             SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN),
            "open a window");
    const Uint32 vsync = m_pacing == Pacing::Display ? SDL_RENDERER_PRESENTVSYNC : 0;
    m_renderer = Own(SDL_CreateRenderer(m_window.get(), -1, vsync | SDL_RENDERER_TARGETTEXTURE),
                     "draw in the window");
}

void Window::Close()
{
    m_renderer.reset();
    m_window.reset();
}

void Window::Reopen(const WindowSettings& settings)
{
    // Not the renderer alone: in a page, its end takes the window's input with it.
    Close();
    Open(settings);
    Show();
    SDL_SetCursor(m_cursor.get());
}

void Window::Show()
{
    SDL_ShowWindow(m_window.get());
    if (m_hasOwnSize || (SDL_GetWindowFlags(m_window.get()) & SDL_WINDOW_FULLSCREEN) != 0)
        return;
    // Again, now that it has a title bar. Some desktops put the bar where the picture should be, so
    // that the window would sink a little with each run.
    const WindowPlace place = m_place.Place();
    SDL_PumpEvents();
    SDL_SetWindowPosition(m_window.get(), place.x, place.y);
    if (place.isMaximised)
        SDL_MaximizeWindow(m_window.get());
}

void Window::KeepAwake(bool isAwake) const
{
    if (isAwake)
        SDL_DisableScreenSaver();
    else
        SDL_EnableScreenSaver();
}

void Window::SetFullscreen(bool isFullscreen)
{
    SDL_SetWindowFullscreen(m_window.get(), isFullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

bool Window::IsMinimised() const
{
    return (SDL_GetWindowFlags(m_window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

bool Window::HasFocus() const
{
    return (SDL_GetWindowFlags(m_window.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
}

bool Window::CanLoseDevice() const
{
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(m_renderer.get(), &info);
    return std::string_view(info.name).starts_with("direct3d");
}

int Window::RefreshRate() const
{
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(m_window.get()), &mode);
    return std::max(mode.refresh_rate, 60);
}

Vec2 Window::Pixels() const
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(m_renderer.get(), &width, &height);
    return PairOf(width, height);
}

Box Window::Picture() const
{
    return PictureIn(Pixels());
}

Vec2 Window::ToScreen(int x, int y) const
{
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(m_window.get(), &width, &height);
    return WindowToScreen(PairOf(x, y), PairOf(width, height), Pixels());
}

Vec2 Window::ShareToScreen(Vec2 share) const
{
    const Vec2 pixels = Pixels();
    return WindowToScreen({share.x * pixels.x, share.y * pixels.y}, pixels, pixels);
}

SDL_Surface* Window::SoftwareScreen() const
{
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(m_renderer.get(), &info);
    SDL_Surface* screen =
        (info.flags & SDL_RENDERER_SOFTWARE) != 0 ? SDL_GetWindowSurface(m_window.get()) : nullptr;
    return screen != nullptr && screen->format->BytesPerPixel == 4 &&
                   screen->format->Gmask == 0xff00
               ? screen
               : nullptr;
}

void Window::SaveScreenshot(const std::filesystem::path& file) const
{
    const Vec2 size = Pixels();
    const auto image =
        Own(SDL_CreateRGBSurfaceWithFormat(0, static_cast<int>(size.x), static_cast<int>(size.y),
                                           24, SDL_PIXELFORMAT_RGB24),
            "take a screenshot");
    // Room for a picture that does not compress at all.
    std::string png(2 * static_cast<std::size_t>(image->pitch) * static_cast<std::size_t>(image->h),
                    '\0');
    const std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> memory(
        SDL_RWFromMem(png.data(), static_cast<int>(png.size())), SDL_RWclose);
    if (SDL_RenderReadPixels(m_renderer.get(), nullptr, SDL_PIXELFORMAT_RGB24, image->pixels,
                             image->pitch) != 0 ||
        IMG_SavePNG_RW(image.get(), memory.get(), 0) != 0)
        ThrowSdlError("save the screenshot " + file.string());
    png.resize(static_cast<std::size_t>(SDL_RWtell(memory.get())));
    WriteFile(file, png);
}

void Window::Present() const
{
    SDL_RenderPresent(m_renderer.get());
}

Box PictureIn(Vec2 pixels)
{
    const float scale = std::min(pixels.x / kScreen.Width(), pixels.y / kScreen.Height());
    const Vec2 size{std::round(kScreen.Width() * scale), std::round(kScreen.Height() * scale)};
    return Box::At(std::floor((pixels.x - size.x) / 2), std::floor((pixels.y - size.y) / 2), size.x,
                   size.y);
}

Vec2 WindowToScreen(Vec2 point, Vec2 windowSize, Vec2 pixels)
{
    const Box picture = PictureIn(pixels);
    return (point * (pixels.x / windowSize.x) - picture.min) * (kScreen.Width() / picture.Width());
}

} // namespace ufo
