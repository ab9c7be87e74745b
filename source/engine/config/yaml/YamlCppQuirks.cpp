#include "engine/config/yaml/YamlCppQuirks.h"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace ufo {

namespace {

/// Hears nothing but where each document begins.
class DocumentFinder final : public YAML::EventHandler
{
public:
    void OnDocumentStart(const YAML::Mark& mark) override { start = mark; }
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark&, YAML::anchor_t) override {}
    void OnAlias(const YAML::Mark&, YAML::anchor_t) override {}
    void OnScalar(const YAML::Mark&, const std::string&, YAML::anchor_t,
                  const std::string&) override
    {}
    void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                         YAML::EmitterStyle::value) override
    {}
    void OnSequenceEnd() override {}
    void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                    YAML::EmitterStyle::value) override
    {}
    void OnMapEnd() override {}

    YAML::Mark start;
};

} // namespace

std::optional<YAML::Mark> FindSecondDocument(const std::string& text)
{
    std::istringstream stream(text);
    YAML::Parser parser(stream);
    DocumentFinder finder;
    const bool hasFirst = parser.HandleNextDocument(finder);
    return hasFirst && parser.HandleNextDocument(finder) ? std::optional(finder.start)
                                                         : std::nullopt;
}

Slip ExplainParseError(const std::string& message, std::string_view line)
{
    namespace Message = YAML::ErrorMsg;
    const bool hasBrackets = line.find_first_of("[{") != std::string_view::npos;
    if (message == Message::EOF_IN_SCALAR)
        return {"a quote is never closed", "close it, on this line or above"};
    if (message.starts_with(Message::INVALID_ESCAPE) || message == Message::INVALID_HEX)
        return {"a backslash between double quotes starts an escape",
                "use single quotes, or write two backslashes"};
    if (message == Message::MAP_VALUE)
        return {"a key cannot start here",
                "put quotes around text that holds ': ', and line this key up with the one above"};
    if (message == Message::END_OF_MAP || message == Message::END_OF_SEQ)
        return {"this does not fit the lines above it",
                "indent it like its neighbours, and look for a stray quote"};
    if (line.starts_with("```"))
        return {"this is a Markdown fence, not YAML", "remove it, and the one at the end"};
    if (hasBrackets && line.find('?') != std::string_view::npos)
        return {"inside brackets, a '?' ends the text", "put the text in quotes"};
    if (const auto slip = hasBrackets ? SlipIn(line) : std::nullopt)
        return *slip;
    return {"this is not valid YAML: " + message,
            "look at the brackets, quotes and anchors here and just above"};
}

} // namespace ufo
