#include "engine/platform/Folders.h"

#include <SDL.h>

#include <memory>
#include <optional>
#include <string_view>

namespace ufo {

namespace {

std::optional<std::filesystem::path> TakePath(char* text)
{
    const std::unique_ptr<char, decltype(&SDL_free)> owned(text, SDL_free);
    return owned != nullptr ? std::optional<std::filesystem::path>(owned.get()) : std::nullopt;
}

} // namespace

std::filesystem::path GameFolder()
{
    const std::filesystem::path program = TakePath(SDL_GetBasePath()).value_or(".");
    if (std::filesystem::is_symlink(program / "resources"))
        return std::filesystem::read_symlink(program / "resources").parent_path();
    return (program / UFO_DATA_FROM_BINARY).lexically_normal();
}

std::filesystem::path PlayerFolder(const std::string& game)
{
    // If it cannot be made, the game runs all the same, and each save fails and says so.
    return TakePath(SDL_GetPrefPath("", game.c_str()))
        .value_or("(no folder for your files could be made)");
}

bool PrefersChinese()
{
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(),
                                                                   SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale)
    {
        const std::string_view language = locale->language;
        if (language == "zh" || language == "en")
            return language == "zh";
    }
    return false;
}

} // namespace ufo
