#include "engine/config/yaml/YamlLoader.h"

#include "engine/Unicode.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/TypingSlips.h"
#include "engine/config/yaml/YamlCppQuirks.h"

#include <fmt/format.h>
#include <utf8.h>
#include <yaml-cpp/depthguard.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <memory>
#include <set>
#include <sstream>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

constexpr int kDeepestNesting = 32;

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

class Loader
{
public:
    Loader(std::shared_ptr<const SourceFile> file, std::size_t mostNodes, Diagnostics& diagnostics)
        : m_file(std::move(file)), m_mostNodes(mostNodes), m_diagnostics(diagnostics)
    {}

    YamlNode Load(const std::string& text)
    {
        try
        {
            if (const auto second = FindSecondDocument(text))
                Stop(PlaceOf(*second),
                     "the document has ended before this, so the rest would be ignored",
                     "remove the stray text or '---', or indent this like the first key");
            const YAML::Node root = YAML::Load(text);
            if (root.IsNull())
                Stop({m_file}, "the file is empty", "check that it has been saved");
            return Convert(root, 0);
        }
        catch (const YAML::DeepRecursion& error)
        {
            StopTooDeep(PlaceOf(error.mark));
        }
        catch (const YAML::Exception& error)
        {
            const Place place = PlaceOf(error.mark);
            const auto row = static_cast<std::size_t>(place.line);
            const std::string line = row < m_file->lines.size() ? m_file->lines[row] : "";
            if (!utf8::is_valid(line))
                StopNotUtf8(place);
            const Slip slip = ExplainParseError(error.msg, line);
            Stop(place, slip.cause, slip.mend);
        }
    }

private:
    YamlNode Convert(const YAML::Node& source, int depth)
    {
        YamlNode node{.place = PlaceOf(source.Mark())};
        Spend(source, node.place, depth);
        if (source.Tag().size() > 1 && source.Tag().starts_with('!'))
            AddError(m_diagnostics, node.place, "YAML reads a '!' here as a tag",
                     "put the text in quotes");

        if (source.IsScalar())
        {
            node.kind = YamlNode::Kind::Scalar;
            node.text = source.Scalar();
            if (!utf8::is_valid(node.text))
                StopNotUtf8(node.place);
        }
        else if (source.IsSequence())
        {
            node.kind = YamlNode::Kind::List;
            for (const YAML::Node& item : source)
                node.children.push_back(Convert(item, depth + 1));
        }
        else if (source.IsMap())
        {
            node.kind = YamlNode::Kind::Map;
            ConvertEntries(source, node, depth + 1);
        }
        return node;
    }

    void ConvertEntries(const YAML::Node& source, YamlNode& map, int depth)
    {
        std::set<std::string> seen;
        std::vector<std::pair<std::size_t, YamlNode>> merges;
        for (const auto& entry : source)
        {
            const YamlNode key = Convert(entry.first, depth);
            YamlNode value = Convert(entry.second, depth);
            value.key = key.text;
            value.keyPlace = key.place;
            // yaml-cpp places a missing value at whatever comes next, maybe lines later.
            if (value.kind == YamlNode::Kind::Null)
                value.place = key.place;

            if (key.kind != YamlNode::Kind::Scalar)
                AddError(m_diagnostics, key.place, "a key must be a word",
                         "put it in quotes, or remove it");
            else if (key.text == "<<" && entry.first.Tag() != "!")
                merges.emplace_back(map.children.size(), std::move(value));
            else if (!seen.insert(Folded(key.text)).second)
                AddError(m_diagnostics, key.place, fmt::format("'{}' is given twice", key.text),
                         "keep one of the two");
            else
                map.children.push_back(std::move(value));
        }

        // What is merged stands where its `<<` does, and yields to the map's own keys.
        std::size_t mergedCount = 0;
        for (const auto& merge : merges)
        {
            std::vector<YamlNode> taken;
            Merge(merge.second, seen, taken);
            map.children.insert(map.children.begin() +
                                    static_cast<std::ptrdiff_t>(merge.first + mergedCount),
                                taken.begin(), taken.end());
            mergedCount += taken.size();
        }
    }

    void Merge(const YamlNode& source, std::set<std::string>& seen, std::vector<YamlNode>& taken)
    {
        if (source.kind != YamlNode::Kind::Map && source.kind != YamlNode::Kind::List)
            AddError(m_diagnostics, source.place, "only a map can be merged with '<<'",
                     "write '<<: *name', where &name marks a map");
        for (const YamlNode& child : source.children)
        {
            if (source.kind == YamlNode::Kind::List)
                Merge(child, seen, taken);
            else if (seen.insert(Folded(child.key)).second)
                taken.push_back(child);
        }
    }

    /// A few hundred bytes of aliases can stand for billions of nodes, or for a loop.
    void Spend(const YAML::Node& source, const Place& place, int depth)
    {
        constexpr std::size_t kBytesANode = 100;
        m_spentNodes += 1 + (source.IsScalar() ? source.Scalar().size() / kBytesANode : 0);
        if (m_spentNodes > m_mostNodes)
            Stop(place,
                 fmt::format("with its aliases written out, the file passes the limit of {} values",
                             m_mostNodes),
                 "use fewer aliases inside aliases");
        if (depth > kDeepestNesting)
            StopTooDeep(place);
    }

    [[noreturn]] void StopTooDeep(const Place& place)
    {
        Stop(place, fmt::format("nesting passes the limit of {} levels", kDeepestNesting),
             "look for an alias inside its own anchor");
    }

    [[noreturn]] void StopNotUtf8(const Place& place)
    {
        Stop(place, "this text is not UTF-8", "save the file again with the encoding UTF-8");
    }

    [[noreturn]] void Stop(const Place& place, const std::string& cause, const std::string& fix)
    {
        AddError(m_diagnostics, place, cause, fix);
        throw InputError(m_diagnostics);
    }

    Place PlaceOf(const YAML::Mark& mark) const
    {
        return {m_file, std::max(mark.line, 0), std::max(mark.column, 0)};
    }

    std::shared_ptr<const SourceFile> m_file;
    std::size_t m_mostNodes;
    std::size_t m_spentNodes = 0;
    Diagnostics& m_diagnostics;
};

} // namespace

YamlNode LoadYaml(const std::string& bytes, const std::string& fileName, std::size_t mostNodes,
                  Diagnostics& diagnostics)
{
    const auto file = std::make_shared<const SourceFile>(SourceFile{fileName, SplitLines(bytes)});
    // yaml-cpp decodes UTF-16 itself. Its NUL bytes would make nonsense of a look at the lines.
    if (bytes.find('\0') != std::string::npos)
        return Loader(std::make_shared<const SourceFile>(SourceFile{fileName, {}}), mostNodes,
                      diagnostics)
            .Load(bytes);

    std::string text = MendTypingSlips(file, diagnostics);
    // Only without a last line break does yaml-cpp notice a quote that runs to the end.
    text.erase(text.find_last_not_of(" \t\n") + 1);
    if (text.ends_with("\n---"))
        text.erase(text.rfind('\n'));
    return Loader(file, mostNodes, diagnostics).Load(text);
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
    throw NewerFormatError({{Severity::Error, version->place.ToLocation(),
                             fmt::format("{} {} is newer than this game, which reads up to {}", key,
                                         version->text, newest),
                             "open the file with a newer version of the game"}});
}

} // namespace ufo
