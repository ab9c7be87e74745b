#include "engine/physics/BvhIndex.h"

#include "engine/physics/Box2dTypes.h"

#include <box2d/box2d.h>

namespace ufo {

struct BvhIndex::Visitor
{
    const b2DynamicTree& tree;
    const Box& area;
    QueryResult& result;

    /// Box2D calls this for each leaf that it reaches, until it returns false.
    bool QueryCallback(int proxy) const
    {
        Examine(*static_cast<const SpatialItem*>(tree.GetUserData(proxy)), area, result);
        return true;
    }
};

BvhIndex::BvhIndex() : m_tree(std::make_unique<b2DynamicTree>()) {}

BvhIndex::~BvhIndex() = default;

void BvhIndex::Rebuild(std::span<const SpatialItem> items)
{
    for (const int proxy : m_proxies)
        m_tree->DestroyProxy(proxy);
    m_proxies.clear();
    m_items.assign(items.begin(), items.end());
    for (SpatialItem& item : m_items)
        m_proxies.push_back(m_tree->CreateProxy(ToBox2d(item.bounds), &item));
}

void BvhIndex::Search(const Box& area, QueryResult& result) const
{
    Visitor visitor{*m_tree, area, result};
    m_tree->Query(&visitor, ToBox2d(area));
}

std::vector<Box> BvhIndex::Cells() const
{
    std::vector<Box> boxes;
    for (const int proxy : m_proxies)
    {
        const b2AABB& leaf = m_tree->GetFatAABB(proxy);
        boxes.push_back({FromBox2d(leaf.lowerBound), FromBox2d(leaf.upperBound)});
    }
    return boxes;
}

} // namespace ufo
