#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/ValueReader.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <yaml-cpp/binary.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

// The values of ValueReader that are made of several parts.

void ValueReader::Read(const NumberOrWordField& field, const YamlNode& node)
{
    const auto word = std::ranges::find(field.words, Folded(node.text));
    if (word != field.words.end())
        *field.word = static_cast<std::size_t>(word - field.words.begin());
    else if (ParseNumber(node.text))
    {
        field.word->reset();
        Read(field.number, node);
    }
    else if (ExpectScalar(node, "a number or a word"))
        Refuse(node,
               Tr("'{}' must be a number, {}, not '{}'", m_name,
                  fmt::join(field.words, Translated(" or ")), node.text),
               Suggest(node.text, Ids(field.words.begin(), field.words.end())));
}

void ValueReader::Read(const NumbersField& field, const YamlNode& node)
{
    if (!ExpectList(node, field.maxCount, "[3, 1]"))
        return;
    field.value->clear();
    for (const YamlNode& entry : node.children)
        Read(NumberField{&field.value->emplace_back(), field.limits}, entry);
}

void ValueReader::Read(const PointsField& field, const YamlNode& node)
{
    constexpr std::string_view kExample = "[[0.2, 0.8], [0.5, 0.4]]";
    if (!ExpectList(node, field.maxCount, kExample))
        return;
    field.value->clear();
    for (const YamlNode& entry : node.children)
    {
        const bool isPair = entry.kind == YamlNode::Kind::List;
        if (entry.children.size() != 2 ||
            (!isPair && (entry.Find("x") == nullptr || entry.Find("y") == nullptr)))
            return Refuse(entry, Tr("each point of '{}' takes an x and a y", m_name),
                          Tr("write, say, {}", kExample));
        Vec2& point = field.value->emplace_back();
        Read(NumberField{&point.x, field.limits}, isPair ? entry.children[0] : *entry.Find("x"));
        Read(NumberField{&point.y, field.limits}, isPair ? entry.children[1] : *entry.Find("y"));
    }
}

void ValueReader::Read(const BytesField& field, const YamlNode& node)
{
    const std::vector<unsigned char> bytes = YAML::DecodeBase64(node.text);
    if (bytes.empty())
        Refuse(node, Tr("'{}' must be base64", m_name), "the file is damaged, or was cut short");
    field.value->assign(bytes.begin(), bytes.end());
}

void ValueReader::Read(const TextsField& field, const YamlNode& node)
{
    if (!ExpectList(node, field.maxCount, "[one.png, two.png]"))
        return;
    field.value->clear();
    for (const YamlNode& entry : node.children)
        Read(TextField{&field.value->emplace_back()}, entry);
}

void ValueReader::Read(const TextMapField& field, const YamlNode& node)
{
    if (node.kind != YamlNode::Kind::Map || node.children.size() > field.maxCount)
        return Refuse(node, Tr("'{}' must be a map of up to {} names", m_name, field.maxCount),
                      Tr("write, say, {{ {}: my-file }}", field.names.front()));
    field.value->clear();
    for (const YamlNode& entry : node.children)
        ValueReader(entry.key, m_diagnostics)
            .Read(TextField{&field.value->emplace_back(Folded(entry.key), "").second}, entry);
}

bool ValueReader::ExpectList(const YamlNode& node, std::size_t maxCount, std::string_view example)
{
    if (node.kind != YamlNode::Kind::List)
        Refuse(node, Tr("'{}' must be a list", m_name), Tr("write, say, {}", example));
    else if (node.children.size() > maxCount)
        Refuse(node, Tr("'{}' passes the limit of {} entries", m_name, maxCount), "remove some");
    else
        return true;
    return false;
}

} // namespace ufo
