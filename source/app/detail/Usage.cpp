#include "app/detail/Usage.h"

#include "engine/config/Translation.h"

#include <cstddef>

namespace ufo {

Language LanguageAskedFor(const std::vector<std::string_view>& words)
{
    // The last one counts.
    for (std::size_t i = words.size(); i-- > 1;)
    {
        if (words[i - 1] == "--lang" || words[i].starts_with("--lang="))
            return words[i].ends_with("zh") ? Language::Chinese : Language::English;
    }
    return Language::English;
}

std::string WithTranslatedUsage(std::string text)
{
    for (const std::string_view phrase : {"Usage: ",
                                          "[OPTIONS]",
                                          "[SUBCOMMAND]",
                                          "Positionals:",
                                          "Options:",
                                          "Subcommands:",
                                          "Needs:",
                                          "Excludes:",
                                          "REQUIRED",
                                          "Print this help message and exit",
                                          "Display program version information and exit",
                                          "Run with --help for more information.",
                                          "The following argument was not expected: ",
                                          "The following arguments were not expected: ",
                                          " is required",
                                          " requires ",
                                          " excludes ",
                                          "Could not convert: ",
                                          "At Most 1 required but received",
                                          "At least 3 required but received",
                                          " required ",
                                          " missing\n"})
    {
        const std::string_view translated = Translated(phrase);
        for (std::size_t at = text.find(phrase); at != std::string::npos;
             at = text.find(phrase, at + translated.size()))
            text.replace(at, phrase.size(), translated);
    }
    return text;
}

} // namespace ufo
