#pragma once

#include "engine/platform/Sdl.h"

namespace ufo {

// OpenGL that is imitated on the CPU takes twice the time and many times the memory of SDL's own
// software renderer.

/// False on a Linux with no graphics device, where asking would only load the imitation.
bool MayHaveGpu();
/// Asks the renderer what it really runs on.
bool ImitatesGpu(SDL_Renderer& renderer);
/// For the windows to come. SDL_RENDER_DRIVER in the environment overrides it.
void PreferSoftware();

} // namespace ufo
