// Lesson 9: make SweepIndex quick. 第 9 课：让 SweepIndex 快起来。
#include "engine/spatial/ISpatialIndex.h"

#include <algorithm>
#include <vector>

using namespace ufo;

/// Keeps the items sorted by their left edges.
class SweepIndex final : public ISpatialIndex
{
public:
    void Rebuild(std::span<const SpatialItem> items) override
    {
        m_items.assign(items.begin(), items.end());
        std::ranges::sort(m_items, {}, LeftOf);
        m_widest = 0;
        for (const SpatialItem& item : m_items)
            m_widest = std::max(m_widest, item.bounds.Width());
    }

    std::vector<Box> Cells() const override { return {}; }

private:
    static float LeftOf(const SpatialItem& item) { return item.bounds.min.x; }

    void Search(const Box& area, QueryResult& result) const override
    {
        for (const SpatialItem& item : m_items)
            Examine(item, area, result);
    }

    std::vector<SpatialItem> m_items;
    float m_widest = 0;
};
