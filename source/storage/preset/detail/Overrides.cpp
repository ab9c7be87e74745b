#include "storage/preset/detail/Overrides.h"

#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/YamlLoader.h"
#include "storage/preset/detail/Inheritance.h"

#include <utf8.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

void MoveTo(YamlNode& node, const Place& place)
{
    node.place = node.keyPlace = place;
    for (YamlNode& child : node.children)
        MoveTo(child, place);
}

/// It is YAML if it starts like a list, a map, a quote or null, and otherwise text as it stands.
YamlNode ValueAt(const Place& place, Diagnostics& diagnostics)
{
    constexpr std::size_t kMostCopies = 1000;
    YamlNode value{YamlNode::Kind::Scalar, place, std::string(place.Rest())};
    if (value.text == "null" || value.text == "~")
        return {.place = place, .isWrittenNull = true};
    if (value.text.find_first_of("[{\"'") == 0)
        value = LoadYaml(value.text, kOverrideFile, kMostCopies, diagnostics);
    MoveTo(value, place);
    return value;
}

/// The child that the start of the path names, and how much of the path that takes. An id may
/// have dots in it.
std::pair<YamlNode*, std::size_t> ChildAt(YamlNode& node, std::string_view path)
{
    const std::size_t dot = std::min(path.find('.'), path.size());
    if (node.kind == YamlNode::Kind::List)
    {
        const double number = ParseNumber(path.substr(0, dot)).value_or(0);
        const bool isThere = number >= 1 && number <= static_cast<double>(node.children.size()) &&
                             number == std::floor(number);
        return {isThere ? &node.children[static_cast<std::size_t>(number) - 1] : nullptr, dot};
    }
    for (std::size_t end = path.size(); end != std::string_view::npos && end > 0;
         end = path.rfind('.', end - 1))
    {
        if (YamlNode* child = node.Find(path.substr(0, end)))
            return {child, end};
    }
    return {nullptr, dot};
}

} // namespace

void Override(YamlNode& root, const std::string& setting, Diagnostics& diagnostics)
{
    const auto file = std::make_shared<const SourceFile>(
        SourceFile{kOverrideFile, {utf8::replace_invalid(setting)}});
    const std::string_view path =
        std::string_view(file->lines[0]).substr(0, file->lines[0].find('='));
    YamlNode value = ValueAt({file, 0, static_cast<int>(path.size()) + 1}, diagnostics);

    YamlNode* node = &root;
    for (std::size_t at = 0;;)
    {
        const Place place{file, 0, static_cast<int>(at)};
        const auto [child, length] = ChildAt(*node, path.substr(at));
        const std::string name(path.substr(at, length));
        const bool isLast = at + length == path.size();
        if (node->kind == YamlNode::Kind::Scalar)
            return AddError(diagnostics, place,
                            Tr("'{}' is one value, with no '{}' in it", node->key, name),
                            "set it whole");
        if (node->kind == YamlNode::Kind::List && child == nullptr)
            return AddError(diagnostics, place, Tr("'{}' has no entry '{}'", node->key, name),
                            Tr("choose from 1 to {}", node->children.size()));
        if (node->kind == YamlNode::Kind::Null)
            node->kind = YamlNode::Kind::Map;

        if (isLast && node->kind == YamlNode::Kind::List && value.isWrittenNull)
            node->children.erase(node->children.begin() + (child - node->children.data()));
        else if (isLast && node->kind == YamlNode::Kind::List)
            *child = value;
        else if (isLast)
        {
            value.key = name;
            value.keyPlace = place;
            if (child != nullptr && !value.isWrittenNull && child->kind == YamlNode::Kind::Map)
                child->kind = YamlNode::Kind::List; // So that a map replaces it, too.
            Inherit(root, *node, {.place = place, .children = {value}}, diagnostics);
        }
        if (isLast)
            return;

        const auto isMeant = [&name](const YamlNode& other) { return IsNearMiss(name, other.key); };
        if (child == nullptr && std::ranges::any_of(node->children, isMeant))
            return AddError(diagnostics, place, Tr("there is no '{}' here", name),
                            Suggest(name, KeysIn(*node)));
        node = child != nullptr ? child
                                : &node->children.emplace_back(
                                      YamlNode{.place = place, .key = name, .keyPlace = place});
        at += length + 1;
    }
}

} // namespace ufo
