#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Box.h"

#include <algorithm>
#include <span>
#include <vector>

namespace ufo {

struct SpatialItem
{
    ObjectId id = ObjectId::None;
    Box bounds;
};

/// The answer to a query. Reuse one, and queries stop allocating.
struct QueryResult
{
    std::vector<ObjectId> found;    ///< Those that overlap the area, each once, in id order.
    std::vector<ObjectId> examined; ///< The candidates that had to be tested: the cost.
};

/// Finds the items in an area. Every index gives the same answer; they differ in how many
/// candidates they examine to reach it. Items may coincide, and may lie outside the field.
class ISpatialIndex
{
public:
    virtual ~ISpatialIndex() = default;

    /// The index borrows the items until the next Rebuild.
    virtual void Rebuild(std::span<const SpatialItem> items) = 0;
    /// The cells or boxes by which it divides space, for the inspector.
    virtual std::vector<Box> Cells() const = 0;

    void Query(const Box& area, QueryResult& result) const
    {
        result.found.clear();
        result.examined.clear();
        Search(area, result);
        std::ranges::sort(result.found);
    }

protected:
    /// Calls Examine once for each item that may overlap the area.
    virtual void Search(const Box& area, QueryResult& result) const = 0;

    static void Examine(const SpatialItem& item, const Box& area, QueryResult& result)
    {
        result.examined.push_back(item.id);
        if (item.bounds.Overlaps(area))
            result.found.push_back(item.id);
    }
};

} // namespace ufo
