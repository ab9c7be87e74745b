#include "engine/config/yaml/detail/TreeBuilder.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/LineSyntax.h"
#include "engine/config/yaml/Lookalikes.h"

#include <utf8.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <sstream>
#include <utility>
#include <vector>

namespace ufo {

namespace {

constexpr std::size_t kDeepestNesting = 32;

std::size_t HeightOf(const YamlNode& node)
{
    std::size_t height = 0;
    for (const YamlNode& child : node.children)
        height = std::max(height, 1 + HeightOf(child));
    return height;
}

class TreeBuilder final : public YAML::EventHandler
{
public:
    TreeBuilder(const std::shared_ptr<const SourceFile>& file, std::size_t mostCopies,
                ParseResult& result)
        : m_file(file), m_mostCopies(mostCopies), m_result(result)
    {}

    void OnDocumentStart(const YAML::Mark& mark) override
    {
        if (std::exchange(m_hasDocument, true))
            Stop(PlaceOf(mark), "the document has ended before this, so the rest would be ignored",
                 "remove the stray text or '---', or indent this like the first key");
    }
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        Finish({.place = PlaceOf(mark)}, anchor, m_values);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override
    {
        YamlNode node{YamlNode::Kind::Scalar, PlaceOf(mark), text};
        node.isMerged = text == "<<" && tag != "!";
        CheckTag(tag, node.place);
        CheckEncoding(node);
        Finish(std::move(node), anchor, m_values);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override
    {
        const auto found = m_anchors.find(anchor);
        if (found == m_anchors.end())
            StopTooDeep(std::ranges::find(m_open, anchor, &Open::anchor)->node.place);
        // A few hundred bytes of aliases can stand for billions of values.
        m_values += found->second.values;
        m_copies += found->second.values;
        if (m_copies > m_mostCopies)
            Stop(PlaceOf(mark),
                 Tr("written out, the aliases pass the limit of {} values", m_mostCopies),
                 "use fewer aliases inside aliases");
        if (m_open.size() + HeightOf(found->second.node) > kDeepestNesting)
            StopTooDeep(PlaceOf(mark));
        Add(found->second.node);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override
    {
        Begin({{YamlNode::Kind::List, PlaceOf(mark)}, anchor}, tag);
    }
    void OnSequenceEnd() override { End(); }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        Begin({{YamlNode::Kind::Map, PlaceOf(mark)}, anchor, style == YAML::EmitterStyle::Block},
              tag);
    }
    void OnMapEnd() override { End(); }

    Place PlaceOf(const YAML::Mark& mark) const
    {
        return {m_file, std::max(mark.line, 0), std::max(mark.column, 0)};
    }

private:
    /// A list or a map whose end has not come yet.
    struct Open
    {
        YamlNode node;
        YAML::anchor_t anchor = YAML::NullAnchor;
        bool isBlockMap = false;
        std::optional<YamlNode> key{}; ///< It waits for its value.
        std::map<std::string, int> keyLines{};
        std::size_t valuesBefore = 0;
    };

    struct Anchored
    {
        YamlNode node;
        std::size_t values = 0;
    };

    void Begin(Open open, const std::string& tag)
    {
        CheckTag(tag, open.node.place);
        if (m_open.size() > kDeepestNesting)
            StopTooDeep(open.node.place);
        open.valuesBefore = m_values;
        m_open.push_back(std::move(open));
    }

    void End()
    {
        Open open = std::move(m_open.back());
        m_open.pop_back();
        // What is merged stands where its `<<` does, and yields to the map's own keys.
        if (open.node.kind == YamlNode::Kind::Map)
            std::erase_if(open.node.children, [&open](const YamlNode& child) {
                return child.isMerged && !open.keyLines.emplace(Folded(child.key), 0).second;
            });
        Finish(std::move(open.node), open.anchor, open.valuesBefore);
    }

    void Finish(YamlNode node, YAML::anchor_t anchor, std::size_t valuesBefore)
    {
        constexpr std::size_t kBytesAValue = 100;
        m_values += 1 + node.text.size() / kBytesAValue;
        if (anchor != YAML::NullAnchor)
            m_anchors[anchor] = {node, m_values - valuesBefore};
        Add(std::move(node));
    }

    void Add(YamlNode node)
    {
        if (m_open.empty())
            m_result.root = std::move(node);
        else if (Open& parent = m_open.back(); parent.node.kind == YamlNode::Kind::List)
            parent.node.children.push_back(std::move(node));
        else if (!parent.key)
            parent.key = std::move(node);
        else
        {
            if (!IsInHolder())
                AddEntry(parent, std::move(node));
            parent.key.reset();
        }
    }

    void AddEntry(Open& map, YamlNode value)
    {
        const YamlNode& key = *map.key;
        value.key = key.text;
        value.keyPlace = key.place;
        value.isMerged = false;
        if (map.isBlockMap)
            CheckForSlip(key, value);
        // yaml-cpp places a missing value at whatever comes next, maybe lines later.
        if (value.kind == YamlNode::Kind::Null)
        {
            value.isWrittenNull = value.place.byte > key.place.byte &&
                                  (m_file->lines.empty() || !value.place.Rest().empty());
            value.place = key.place;
        }

        if (key.kind != YamlNode::Kind::Scalar)
            return Refuse(key.place, "a key must be a word", "put it in quotes, or remove it");
        if (key.isMerged)
            return Merge(value, map.node);
        const auto [first, isNew] = map.keyLines.emplace(Folded(key.text), key.place.line + 1);
        if (isNew)
            return map.node.children.push_back(std::move(value));
        const bool isInList =
            m_open.size() > 1 && m_open[m_open.size() - 2].node.kind == YamlNode::Kind::List;
        Refuse(key.place, Tr("'{}' is given twice: on line {}, and here", key.text, first->second),
               isInList && map.isBlockMap ? "keep one of the two, or start a new entry with '- '"
                                          : "keep one of the two");
    }

    void Merge(const YamlNode& source, YamlNode& map)
    {
        if (source.kind != YamlNode::Kind::Map && source.kind != YamlNode::Kind::List)
            Refuse(source.place, "only a map can be merged with '<<'",
                   "write '<<: *name', where &name marks a map");
        for (const YamlNode& child : source.children)
        {
            if (source.kind == YamlNode::Kind::List)
                Merge(child, map);
            else
                map.children.emplace_back(child).isMerged = true;
        }
    }

    /// Two slips that yaml-cpp lets by: a last key with no colon, and odd spaces as indentation.
    static void CheckForSlip(const YamlNode& key, const YamlNode& value)
    {
        const std::string_view line = key.place.Rest();
        const std::string_view before = Place{key.place.file, key.place.line}.Rest().substr(
            0, static_cast<std::size_t>(key.place.byte));
        if (key.text.empty() || !line.starts_with(key.text) || before.find('?') != kNowhere)
            return;
        const Lookalike* first = LookalikeAt(line);
        if ((value.kind == YamlNode::Kind::Null && IsBlank(line.substr(key.text.size()))) ||
            (first != nullptr && first->meant[0] == ' '))
            throw SyntaxError{key.place, YAML::ErrorMsg::END_OF_MAP};
    }

    void CheckTag(const std::string& tag, const Place& place)
    {
        if (tag.size() > 1 && tag.starts_with('!'))
            Refuse(place, "YAML reads a '!' here as a tag", "put the text in quotes");
    }

    void CheckEncoding(YamlNode& node)
    {
        if (utf8::is_valid(node.text))
            return;
        if (!std::ranges::all_of(m_file->lines,
                                 [](const std::string& line) { return utf8::is_valid(line); }))
            Stop(node.place, "this text is not UTF-8",
                 "save the file again with the encoding UTF-8");
        // yaml-cpp 0.7 drops the first byte of what the escapes \_ and \N stand for.
        std::string whole;
        for (auto from = node.text.begin(); from != node.text.end();)
        {
            const auto stray = utf8::find_invalid(from, node.text.end());
            whole.append(from, stray);
            from = stray;
            if (stray != node.text.end())
                utf8::append(static_cast<unsigned char>(*from++), std::back_inserter(whole));
        }
        node.text = whole;
    }

    /// A top-level `x-` key only holds anchors. All else under it is ignored.
    bool IsInHolder() const
    {
        return !m_open.empty() && m_open.front().key &&
               Folded(m_open.front().key->text).starts_with("x-") &&
               std::all_of(m_open.begin() + 1, m_open.end(),
                           [](const Open& open) { return open.anchor == YAML::NullAnchor; });
    }

    void Refuse(const Place& place, const std::string& cause, const std::string& fix)
    {
        if (!IsInHolder())
            AddError(m_result.diagnostics, place, cause, fix);
    }

    [[noreturn]] static void StopTooDeep(const Place& place)
    {
        Stop(place, Tr("nesting passes the limit of {} levels", kDeepestNesting),
             "look for an alias inside its own anchor");
    }

    [[noreturn]] static void Stop(const Place& place, const std::string& cause,
                                  const std::string& fix)
    {
        Diagnostics error;
        AddError(error, place, cause, fix);
        throw InputError(error);
    }

    const std::shared_ptr<const SourceFile>& m_file;
    std::size_t m_mostCopies;
    ParseResult& m_result;
    std::vector<Open> m_open;
    std::map<YAML::anchor_t, Anchored> m_anchors;
    std::size_t m_values = 0;
    std::size_t m_copies = 0;
    bool m_hasDocument = false;
};

} // namespace

ParseResult BuildTree(const std::string& text, const std::shared_ptr<const SourceFile>& file,
                      std::size_t mostCopies)
{
    ParseResult result;
    TreeBuilder builder(file, mostCopies, result);
    std::istringstream stream(text);
    try
    {
        // Twice, to learn of a second document. A loop could go on for ever.
        YAML::Parser parser(stream);
        parser.HandleNextDocument(builder);
        parser.HandleNextDocument(builder);
    }
    catch (const YAML::Exception& error)
    {
        result.error = {builder.PlaceOf(error.mark), error.msg};
    }
    catch (const SyntaxError& error)
    {
        result.error = error;
    }
    return result;
}

} // namespace ufo
