#include "engine/config/Translation.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

struct Messages
{
    Language language = Language::English;
    StringTable table;
};

Messages& CurrentMessages()
{
    static Messages messages;
    return messages;
}

} // namespace

void SetMessageLanguage(Language language, StringTable table)
{
    CurrentMessages() = {language, std::move(table)};
}

Language MessageLanguage()
{
    return CurrentMessages().language;
}

std::string_view Translated(std::string_view english)
{
    const StringTable& table = CurrentMessages().table;
    const auto found = table.find(english);
    return found != table.end() ? found->second : english;
}

std::string WithTranslatedComments(std::string_view yaml)
{
    std::string text;
    for (std::size_t hash = yaml.find("# "); hash != std::string_view::npos; hash = yaml.find("# "))
    {
        const std::size_t end = std::min(yaml.find_first_of("\r\n", hash), yaml.size());
        text.append(yaml.substr(0, hash)).append(Translated(yaml.substr(hash, end - hash)));
        yaml.remove_prefix(end);
    }
    return text.append(yaml);
}

} // namespace ufo
