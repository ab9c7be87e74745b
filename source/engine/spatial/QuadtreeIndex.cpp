#include "engine/spatial/QuadtreeIndex.h"

#include "engine/math/Vec2.h"

namespace ufo {

void QuadtreeIndex::Rebuild(std::span<const SpatialItem> items)
{
    m_items.assign(items.begin(), items.end());
    m_nodes.assign(1, {m_field, m_items});
    Split(0, 0);
}

void QuadtreeIndex::Split(std::size_t node, int depth)
{
    constexpr std::size_t kLeafItems = 3;
    // No split parts coincident items, so without this limit it would go on for ever.
    constexpr int kMaxDepth = 8;
    if (m_nodes[node].items.size() <= kLeafItems || depth == kMaxDepth)
        return;

    const Box bounds = m_nodes[node].bounds;
    const Box centre{bounds.Centre(), bounds.Centre()};
    const std::size_t firstChild = m_nodes.size();
    m_nodes[node].firstChild = firstChild;
    for (const Vec2 corner : {bounds.min, Vec2{bounds.max.x, bounds.min.y},
                              Vec2{bounds.min.x, bounds.max.y}, bounds.max})
    {
        const Box quarter = centre.Joined({corner, corner});
        const std::span<SpatialItem> left = m_nodes[node].items;
        const auto firstToMove =
            std::partition(left.begin(), left.end(),
                           [&](const SpatialItem& item) { return !quarter.Contains(item.bounds); });
        m_nodes[node].items = {left.begin(), firstToMove};
        m_nodes.push_back({quarter, {firstToMove, left.end()}});
    }
    for (std::size_t child = firstChild; child < firstChild + 4; ++child)
        Split(child, depth + 1);
}

void QuadtreeIndex::Search(const Box& area, QueryResult& result) const
{
    SearchNode(m_nodes.front(), area, result);
}

void QuadtreeIndex::SearchNode(const Node& node, const Box& area, QueryResult& result) const
{
    for (const SpatialItem& item : node.items)
        Examine(item, area, result);
    if (node.firstChild == 0)
        return;
    for (const Node& child : std::span(&m_nodes[node.firstChild], 4))
    {
        if (child.bounds.Overlaps(area))
            SearchNode(child, area, result);
    }
}

std::vector<Box> QuadtreeIndex::Cells() const
{
    std::vector<Box> cells;
    cells.reserve(m_nodes.size());
    for (const Node& node : m_nodes)
        cells.push_back(node.bounds);
    return cells;
}

} // namespace ufo
