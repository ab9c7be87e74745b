#pragma once

#include "engine/math/Box.h"
#include "engine/spatial/ISpatialIndex.h"

#include <memory>
#include <span>
#include <vector>

class b2DynamicTree;

namespace ufo {

/// A bounding volume hierarchy: a tree of boxes drawn around the items, not over the field.
/// The tree is Box2D's own, the one that its broad phase uses.
class BvhIndex final : public ISpatialIndex
{
public:
    BvhIndex();
    ~BvhIndex() override;

    void Rebuild(std::span<const SpatialItem> items) override;
    /// The leaves alone: Box2D keeps the inner nodes private.
    std::vector<Box> Cells() const override;

private:
    struct Visitor;

    void Search(const Box& area, QueryResult& result) const override;

    std::unique_ptr<b2DynamicTree> m_tree;
    std::vector<SpatialItem> m_items;
    std::vector<int> m_proxies;
};

} // namespace ufo
