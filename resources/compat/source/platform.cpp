#include "engine/platform/Window.h"

namespace ufo {

Window::Window(WindowSize size, bool isFullscreen, const std::filesystem::path& artFolder)
    : Window({"Hit UFO", size, artFolder / "icon.svg", artFolder / "ui/crosshair.svg"})
{
    SetFullscreen(isFullscreen);
    Show();
}

} // namespace ufo
