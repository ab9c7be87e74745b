#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/Place.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

/// Plain YAML data: aliases are copied out, merges are made, and each node knows its file.
struct YamlNode
{
    enum class Kind
    {
        Null,
        Scalar,
        List,
        Map
    };

    Kind kind = Kind::Null;
    Place place{};
    std::string text{};
    std::vector<YamlNode> children{};
    // For a child of a map.
    std::string key{};
    Place keyPlace{};
    bool isMerged = false;      ///< It came by `<<`.
    bool isWrittenNull = false; ///< As `null` or `~`, and not just left empty.
    bool isWithdrawn = false;   ///< It names an entry that a later file has removed.
    bool isModel = false;       ///< Another entry has started from it.
    bool isFilledIn = false;    ///< It stands for a blank, and was written elsewhere than its key.

    /// Where its key stands, if it has one.
    const Place& Heading() const { return keyPlace.file != nullptr ? keyPlace : place; }
    /// The child with that key, in any letter case, or null.
    const YamlNode* Find(std::string_view name) const;
    YamlNode* Find(std::string_view name)
    {
        return const_cast<YamlNode*>(std::as_const(*this).Find(name));
    }
    /// Lays another node over this one: maps merge key by key, and all else replaces.
    void Overlay(const YamlNode& top);
};

/// Whether there are as many errors as anybody would read.
bool IsFull(const Diagnostics& diagnostics);
/// Adds an error, unless it is there already or the list is full.
void AddError(Diagnostics& diagnostics, const Place& place, const std::string& cause,
              const std::string& fix = {});
void AddWarning(Diagnostics& diagnostics, const Place& place, const std::string& cause,
                const std::string& fix);

} // namespace ufo
