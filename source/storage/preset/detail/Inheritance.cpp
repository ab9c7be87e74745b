#include "storage/preset/detail/Inheritance.h"

#include "engine/Unicode.h"
#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "storage/preset/detail/Overrides.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <set>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

using Removed = std::set<std::string>;

/// The same for both spellings of a key, and for two keys that replace each other. An entry with
/// such an id is a map, and keeps its own.
std::string Spelling(const YamlNode& entry)
{
    static const std::map<std::string, std::string> kUsual{
        {"colour", "color"}, {"armor", "armour"}, {"frames", "image"}};
    const auto other = kUsual.find(Folded(entry.key));
    return other == kUsual.end() || entry.kind == YamlNode::Kind::Map ? Folded(entry.key)
                                                                      : other->second;
}

void Remove(YamlNode& map, const YamlNode& entry, Removed& removed, Diagnostics& diagnostics)
{
    const auto isIt = [&entry](const YamlNode& child) {
        return Spelling(child) == Spelling(entry);
    };
    const auto found = std::ranges::find_if(map.children, isIt);
    // What it is `like` may have it too. That is seen later.
    if (map.Find("like") != nullptr && Folded(entry.key) != "like")
    {
        const bool wasThere = std::erase_if(map.children, isIt) > 0;
        map.children.emplace_back(entry).isMerged = wasThere;
        return;
    }
    if (found == map.children.end() && entry.isMerged)
        return;
    if (found == map.children.end())
        return AddWarning(diagnostics, entry.Heading(), Tr("there is no '{}' to remove", entry.key),
                          Suggest(entry.key, KeysIn(map)));
    removed.insert(Folded(entry.key));
    for (const YamlNode& inner : found->children)
        removed.insert(Folded(inner.key));
    std::erase_if(map.children, isIt);
}

/// A plain text stands for both languages. So where one of them is given over it, it stays as the
/// other.
YamlNode Over(const YamlNode& old, YamlNode entry)
{
    if (old.kind != YamlNode::Kind::Scalar || entry.kind != YamlNode::Kind::Map ||
        entry.children.size() != 1)
        return entry;
    if (const std::string given = Folded(entry.children[0].key); given == "en" || given == "zh")
        entry.children.emplace_back(old).key = given == "en" ? "zh" : "en";
    return entry;
}

bool IsAddition(const YamlNode& entry)
{
    return entry.kind == YamlNode::Kind::List && entry.key.ends_with('+');
}

std::string_view KeyAddedTo(const YamlNode& addition)
{
    return std::string_view(addition.key).substr(0, addition.key.size() - 1);
}

void Append(YamlNode& list, const YamlNode& addition, Diagnostics& diagnostics)
{
    if (list.kind == YamlNode::Kind::Map)
        return AddError(diagnostics, addition.Heading(),
                        Tr("'{}' is no list, so '+' cannot add to it", list.key),
                        Tr("write '{}:' with a map under it, since maps merge", list.key));
    // One name may stand for a list of one.
    if (list.kind == YamlNode::Kind::Scalar)
        list.children = {{.kind = list.kind,
                          .place = list.place,
                          .text = list.text,
                          .isWithdrawn = list.isWithdrawn}};
    list.kind = YamlNode::Kind::List;
    list.children.insert(list.children.end(), addition.children.begin(), addition.children.end());
    list.isMerged = false;
}

void Add(YamlNode& map, const YamlNode& addition, Diagnostics& diagnostics)
{
    YamlNode* list = map.Find(addition.key);
    if (list == nullptr)
        list = map.Find(KeyAddedTo(addition));
    if (list == nullptr || list->isWrittenNull)
        map.children.push_back(addition);
    else
        Append(*list, addition, diagnostics);
}

void WarnOfDroppedRules(const YamlNode& old, const YamlNode& entry, Diagnostics& diagnostics)
{
    if (Folded(entry.key) == "rules" && old.kind == YamlNode::Kind::List && !old.children.empty() &&
        !entry.children.empty() && entry.place.file->name != kOverrideFile)
        AddWarning(
            diagnostics, entry.Heading(),
            Tr("these 'rules' drop the {} that would be inherited", old.children.size()),
            "write 'rules+:' to add to them. To drop them on purpose, write 'rules: null' above "
            "'rules+:'");
}

void MergeMaps(YamlNode& base, const YamlNode& top, Removed& removed, Diagnostics& diagnostics)
{
    std::erase_if(base.children, [&top](const YamlNode& old) {
        return IsAddition(old) && top.Find(KeyAddedTo(old)) != nullptr;
    });

    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < base.children.size(); ++i)
    {
        if (!base.children[i].isMerged || !places.contains(Spelling(base.children[i])))
            places[Spelling(base.children[i])] = i;
    }
    for (const YamlNode& entry : top.children)
    {
        if (entry.isWrittenNull || IsAddition(entry))
            continue;
        const auto place = places.find(Spelling(entry));
        if (place == places.end())
            base.children.push_back(entry);
        else if (YamlNode& old = base.children[place->second];
                 old.kind == YamlNode::Kind::Map && entry.kind == YamlNode::Kind::Null)
            AddWarning(diagnostics, entry.Heading(),
                       Tr("'{}' has nothing under it, and changes nothing", entry.key),
                       Tr("to remove what is inherited, write '{}: null'", entry.key));
        else if (old.kind == YamlNode::Kind::Map && entry.kind == YamlNode::Kind::Map)
            MergeMaps(old, entry, removed, diagnostics);
        else
        {
            WarnOfDroppedRules(old, entry, diagnostics);
            old = Over(old, entry);
        }
    }
    for (const YamlNode& entry : top.children)
    {
        if (entry.isWrittenNull)
            Remove(base, entry, removed, diagnostics);
    }
    for (const YamlNode& entry : top.children)
    {
        if (IsAddition(entry))
            Add(base, entry, diagnostics);
    }
}

/// Lets the inherited lists that name a removed entry go on without it.
void Withdraw(YamlNode& node, const Removed& removed, const Place& remover)
{
    if (node.place.file != remover.file &&
        (removed.contains(Folded(node.text)) || removed.contains(Folded(node.key))))
        node.isWithdrawn = node.kind == YamlNode::Kind::Scalar;
    for (YamlNode& child : node.children)
        Withdraw(child, removed, remover);
}

} // namespace

void Inherit(YamlNode& root, YamlNode& base, const YamlNode& top, Diagnostics& diagnostics)
{
    Removed removed;
    MergeMaps(base, top, removed, diagnostics);
    removed.erase("");
    if (!removed.empty())
        Withdraw(root, removed, top.place);
}

Ids KeysIn(const YamlNode& map)
{
    Ids keys(map.children.size());
    std::ranges::transform(map.children, keys.begin(), &YamlNode::key);
    return keys;
}

void LayOver(YamlNode& base, const YamlNode& top, Diagnostics& diagnostics)
{
    Removed removed;
    MergeMaps(base, top, removed, diagnostics);
}

void JoinLists(YamlNode& node, Diagnostics& diagnostics)
{
    for (YamlNode& entry : node.children)
    {
        JoinLists(entry, diagnostics);
        if (!IsAddition(entry))
            continue;
        if (YamlNode* list = node.Find(KeyAddedTo(entry)))
            Append(*list, entry, diagnostics);
        else
            entry.key.pop_back();
    }
    std::erase_if(node.children, IsAddition);
}

} // namespace ufo
