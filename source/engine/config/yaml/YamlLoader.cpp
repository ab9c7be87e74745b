#include "engine/config/yaml/YamlLoader.h"

#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/TypingSlips.h"
#include "engine/config/yaml/YamlCppQuirks.h"
#include "engine/config/yaml/detail/TreeBuilder.h"

#include <utf8.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace ufo {

namespace {

std::vector<std::string> SplitLines(std::string_view text)
{
    std::vector<std::string> lines;
    if (utf8::starts_with_bom(text))
        text.remove_prefix(std::size(utf8::bom));
    while (!text.empty())
    {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    }
    return lines;
}

void Explain(const SyntaxError& error, Diagnostics& diagnostics)
{
    const std::vector<std::string>& lines = error.place.file->lines;
    const auto row = static_cast<std::size_t>(error.place.line);
    const std::string line = row < lines.size() ? lines[row] : "";
    const Slip slip = utf8::is_valid(line) ? ExplainParseError(error.message, line)
                                           : Slip{"this text is not UTF-8",
                                                  "save the file again with the encoding UTF-8"};
    AddError(diagnostics, error.place, slip.cause, slip.mend);
}

ParseResult Parse(const std::string& bytes, const std::string& fileName, std::size_t mostCopies,
                  Diagnostics& slips)
{
    // yaml-cpp decodes UTF-16 itself. Its NUL bytes would make nonsense of a look at the lines.
    const auto file = std::make_shared<SourceFile>(SourceFile{fileName, {}});
    if (bytes.find('\0') != std::string::npos)
        return BuildTree(bytes, file, mostCopies);

    file->lines = SplitLines(bytes);
    ParseResult result = BuildTree(TextForParser(file->lines), file, mostCopies);
    if (result.error && result.error->message.starts_with(YAML::ErrorMsg::INVALID_UNICODE))
    {
        std::ranges::transform(file->lines, file->lines.begin(), JoinSurrogates);
        result = BuildTree(TextForParser(file->lines), file, mostCopies);
    }
    if (!result.error)
        return result;
    const std::size_t before = slips.size();
    const std::string mended = MendTypingSlips(file, slips);
    return slips.size() == before ? std::move(result) : BuildTree(mended, file, mostCopies);
}

} // namespace

YamlNode LoadYaml(const std::string& bytes, const std::string& fileName, std::size_t mostNodes,
                  Diagnostics& diagnostics)
{
    ParseResult result;
    try
    {
        result = Parse(bytes, fileName, mostNodes, diagnostics);
    }
    catch (const InputError& error)
    {
        result.diagnostics = error.All();
    }

    diagnostics.insert(diagnostics.end(), result.diagnostics.begin(), result.diagnostics.end());
    if (result.error)
        Explain(*result.error, diagnostics);
    else if (result.root.kind != YamlNode::Kind::Null)
        return std::move(result.root);
    else if (result.diagnostics.empty())
        diagnostics.push_back({Severity::Error,
                               {fileName, 1, 1},
                               Tr("the file is empty"),
                               Tr("check that it has been saved")});
    throw InputError(diagnostics);
}

void RefuseNewerFormat(const YamlNode& root, int newestFormat)
{
    RefuseNewer(root, "format", newestFormat);
}

void RefuseNewer(const YamlNode& root, std::string_view key, int newest)
{
    const YamlNode* version = root.Find(key);
    if (version == nullptr || ParseNumber(version->text).value_or(0) < newest + 1)
        return;
    throw NewerFormatError(
        {{Severity::Error, version->place.ToLocation(),
          Tr("{} {} is newer than this game, which reads up to {}", key, version->text, newest),
          Tr("open the file with a newer version of the game")}});
}

} // namespace ufo
