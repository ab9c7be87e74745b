#include "engine/platform/Folders.h"

#include "engine/config/Files.h"

#include <SDL.h>

#include <memory>
#include <optional>
#include <sstream>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

std::optional<std::filesystem::path> TakePath(char* text)
{
    const std::unique_ptr<char, decltype(&SDL_free)> owned(text, SDL_free);
    return owned != nullptr ? std::optional(Utf8Path(owned.get())) : std::nullopt;
}

/// Empty if it is not set.
std::string Environment(const char* name)
{
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// Such as "zh_CN.UTF-8", the most wanted first.
std::vector<std::string> PreferredLanguages()
{
    std::vector<std::string> languages;
    std::istringstream list(Environment("LANGUAGE"));
    for (std::string language; std::getline(list, language, ':');)
        languages.push_back(language);

    // The first of these that is set hides the rest.
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"})
    {
        if (Environment(name).empty())
            continue;
        languages.push_back(Environment(name));
        return languages;
    }

    // Windows and macOS have a setting of their own.
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(),
                                                                   SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale)
        languages.emplace_back(locale->language);
    return languages;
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
    // An empty one counts as unset, but SDL would take it for the name of a folder.
    if (Environment("XDG_DATA_HOME").empty() && !Environment("HOME").empty())
        SDL_setenv("XDG_DATA_HOME", (Environment("HOME") + "/.local/share").c_str(), 1);
    // If it cannot be made, the game runs all the same, and each save fails and says so.
    return TakePath(SDL_GetPrefPath("", game.c_str()))
        .value_or("(no folder for your files could be made)");
}

bool PrefersChinese()
{
    for (const std::string& language : PreferredLanguages())
    {
        if (language.starts_with("zh") || language.starts_with("en"))
            return language.starts_with("zh");
    }
    return false;
}

} // namespace ufo
