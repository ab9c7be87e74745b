#include "engine/config/yaml/YamlNode.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"

#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <map>

namespace ufo {

namespace {

std::string_view ShowableLine(const Place& place)
{
    const auto index = static_cast<std::size_t>(place.line);
    if (index >= place.file->lines.size())
        return {};
    const std::string& line = place.file->lines[index];
    return utf8::is_valid(line) && line.find('\0') == std::string::npos ? line : std::string_view();
}

constexpr int kMostOfASeverity = 100;

void AddOnce(Diagnostics& diagnostics, Diagnostic added)
{
    // A cause may quote the user's text, which must not break the message's first line.
    added.cause = utf8::replace_invalid(Translated(added.cause));
    added.mend = utf8::replace_invalid(Translated(added.mend));
    std::ranges::replace_if(
        added.cause, [](unsigned char letter) { return letter < ' '; }, ' ');

    // A mistake under an anchor is met again at each alias.
    if (std::ranges::count(diagnostics, added.Headline(), &Diagnostic::Headline) == 0)
        diagnostics.push_back(added);
}

} // namespace

std::string_view Place::Rest() const
{
    const std::string_view whole = ShowableLine(*this);
    return whole.substr(std::min(static_cast<std::size_t>(byte), whole.size()));
}

Location Place::ToLocation() const
{
    const std::string_view whole = ShowableLine(*this);
    const std::string_view before = whole.substr(0, static_cast<std::size_t>(byte));
    const auto characters =
        std::ranges::count_if(before, [](char part) { return (part & 0xc0) != 0x80; });
    return {file->name, line + 1, (whole.empty() ? byte : static_cast<int>(characters)) + 1,
            std::string(whole)};
}

const YamlNode* YamlNode::Find(std::string_view name) const
{
    const auto found = std::ranges::find(children, Folded(name),
                                         [](const YamlNode& child) { return Folded(child.key); });
    return kind == Kind::Map && found != children.end() ? &*found : nullptr;
}

void YamlNode::Overlay(const YamlNode& top)
{
    // A heading with nothing under it adds nothing.
    if (kind == Kind::Map && top.kind == Kind::Null)
        return;
    if (kind != Kind::Map || top.kind != Kind::Map)
    {
        *this = top;
        return;
    }
    std::map<std::string, std::size_t> places;
    for (std::size_t i = 0; i < children.size(); ++i)
        places[Folded(children[i].key)] = i;
    for (const YamlNode& child : top.children)
    {
        if (const auto found = places.find(Folded(child.key)); found != places.end())
            children[found->second].Overlay(child);
        else
            children.push_back(child);
    }
}

bool IsFull(const Diagnostics& diagnostics)
{
    return std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) >=
           kMostOfASeverity;
}

void AddError(Diagnostics& diagnostics, const Place& place, const std::string& cause,
              const std::string& fix)
{
    if (!IsFull(diagnostics))
        AddOnce(diagnostics, {Severity::Error, place.ToLocation(), cause, fix});
}

void AddWarning(Diagnostics& diagnostics, const Place& place, const std::string& cause,
                const std::string& fix)
{
    if (std::ranges::count(diagnostics, Severity::Warning, &Diagnostic::severity) <
        kMostOfASeverity)
        AddOnce(diagnostics, {Severity::Warning, place.ToLocation(), cause, fix});
}

} // namespace ufo
