#include "engine/platform/detail/Graphics.h"

#include "engine/platform/Window.h"

#include <SDL.h>
#include <gtest/gtest.h>

#include <string_view>

namespace ufo {

// It needs a display, and makes Mesa imitate a GPU.
TEST(Graphics, TheRendererIsAskedWhetherItsGpuIsReal)
{
    SDL_setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    for (const std::string_view driver : {"opengl", "software"})
    {
        SDL_setenv("SDL_RENDER_DRIVER", driver.data(), 1);
        const Window window({"Test", WindowSize{160, 90}});
        EXPECT_EQ(ImitatesGpu(window.Renderer()), driver == "opengl");
    }
}

} // namespace ufo
