#include "engine/platform/Clipboard.h"

#include <SDL.h>

namespace ufo {

void CopyToClipboard(const std::string& text)
{
    SDL_SetClipboardText(text.c_str());
}

} // namespace ufo
