#include "engine/platform/detail/Graphics.h"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

namespace ufo {

bool MayHaveGpu()
{
    return std::string_view(SDL_GetPlatform()) != "Linux" ||
           std::ranges::any_of(std::array{"/dev/dri", "/dev/dxg", "/dev/nvidia0"},
                               [](const char* device) { return std::filesystem::exists(device); });
}

bool ImitatesGpu(SDL_Renderer& renderer)
{
    constexpr unsigned int kGlRenderer = 0x1f01;
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    if (!std::string_view(info.name).starts_with("opengl"))
        return false;

    const auto getString =
        reinterpret_cast<const char* (*)(unsigned int)>(SDL_GL_GetProcAddress("glGetString"));
    const char* device = getString != nullptr ? getString(kGlRenderer) : nullptr;
    return device != nullptr &&
           std::ranges::any_of(
               std::array{"llvmpipe", "softpipe", "Software Rasterizer", "GDI Generic"},
               [device](const char* name) {
                   return std::string_view(device).find(name) != std::string_view::npos;
               });
}

void PreferSoftware()
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "wayland")
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

} // namespace ufo
