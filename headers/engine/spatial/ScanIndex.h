#pragma once

#include "engine/math/Box.h"
#include "engine/spatial/ISpatialIndex.h"

#include <span>
#include <vector>

namespace ufo {

/// No structure at all: every query examines every item. Free to build, and the yardstick for
/// the others.
class ScanIndex final : public ISpatialIndex
{
public:
    void Rebuild(std::span<const SpatialItem> items) override { m_items = items; }
    std::vector<Box> Cells() const override { return {}; }

private:
    void Search(const Box& area, QueryResult& result) const override
    {
        for (const SpatialItem& item : m_items)
            Examine(item, area, result);
    }

    std::span<const SpatialItem> m_items;
};

} // namespace ufo
