#pragma once

#include "engine/math/Box.h"
#include "engine/spatial/ISpatialIndex.h"

#include <cstddef>
#include <span>
#include <vector>

namespace ufo {

/// Quarters the field again and again where items crowd. An item lives in the smallest node that
/// holds all of it: one across a border stays with the parent, and one outside with the root.
class QuadtreeIndex final : public ISpatialIndex
{
public:
    explicit QuadtreeIndex(const Box& field) : m_field(field), m_nodes{{field}} {}

    void Rebuild(std::span<const SpatialItem> items) override;
    std::vector<Box> Cells() const override;

private:
    struct Node
    {
        Box bounds;
        std::span<SpatialItem> items{};
        std::size_t firstChild = 0; ///< Its four children stand in a row; 0 for a leaf.
    };

    void Split(std::size_t node, int depth);
    void Search(const Box& area, QueryResult& result) const override;
    void SearchNode(const Node& node, const Box& area, QueryResult& result) const;

    Box m_field;
    std::vector<Node> m_nodes;
    std::vector<SpatialItem> m_items; ///< Reordered so that each node's items lie together.
};

} // namespace ufo
