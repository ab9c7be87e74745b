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

std::string WithPlainLack(const std::string& error)
{
    constexpr std::string_view kBefore = " required ";
    const std::size_t before = error.find(kBefore);
    const std::size_t after = error.find(" missing\n");
    if (!error.starts_with("--") || before >= after || after == std::string::npos)
        return error;
    const std::size_t form = before + kBefore.size();
    return error.substr(0, error.find(' ') + 1) +
           Tr("give {} after it", error.substr(form, after - form)) +
           error.substr(error.find('\n', after));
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
                                          "At least 3 required but received"})
    {
        const std::string_view translated = Translated(phrase);
        for (std::size_t at = text.find(phrase); at != std::string::npos;
             at = text.find(phrase, at + translated.size()))
            text.replace(at, phrase.size(), translated);
    }
    return text;
}

} // namespace ufo
