#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/yaml/YamlNode.h"

#include <cstddef>

namespace ufo {

/// Bounds what `like` and `run` may copy, since a copy may hold copies.
class CopyBudget
{
public:
    explicit CopyBudget(std::size_t mostNodes) : m_left(mostNodes) {}

    /// Throws InputError, with all the diagnostics, once it is spent.
    YamlNode Copy(const YamlNode& node, const Place& asker, Diagnostics& diagnostics)
    {
        Spend(SizeOf(node), asker, diagnostics);
        return node;
    }

    void SpendOnText(std::size_t bytes, const Place& asker, Diagnostics& diagnostics)
    {
        Spend(bytes / kBytesANode, asker, diagnostics);
    }

private:
    static constexpr std::size_t kBytesANode = 32;

    static std::size_t SizeOf(const YamlNode& node)
    {
        std::size_t size = 1 + (node.key.size() + node.text.size()) / kBytesANode;
        for (const YamlNode& child : node.children)
            size += SizeOf(child);
        return size;
    }

    void Spend(std::size_t size, const Place& asker, Diagnostics& diagnostics)
    {
        if (size > m_left)
        {
            AddError(diagnostics, asker,
                     "with all that 'like' and 'run' copy, the preset passes the limit on its size",
                     "use 'repeat' in place of many runs of one script, or split the game in two");
            throw InputError(diagnostics);
        }
        m_left -= size;
    }

    std::size_t m_left;
};

} // namespace ufo
