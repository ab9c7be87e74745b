#pragma once

#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "engine/spatial/ISpatialIndex.h"

#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace ufo {

/// Equal cells over the field, about one for each item. An item is filed once, under the cell of
/// its centre, and a query widens its area by the largest item's reach to catch those that hang
/// over a border. What lies outside the field is filed under the nearest cell.
class GridIndex final : public ISpatialIndex
{
public:
    explicit GridIndex(const Box& field) : m_field(field) {}

    void Rebuild(std::span<const SpatialItem> items) override;
    std::vector<Box> Cells() const override;

private:
    static constexpr std::size_t kEnd = std::numeric_limits<std::size_t>::max();

    struct Cell
    {
        std::size_t column = 0;
        std::size_t row = 0;
    };

    void Search(const Box& area, QueryResult& result) const override;
    Cell CellAt(Vec2 point) const;

    Box m_field;
    std::span<const SpatialItem> m_items;
    std::size_t m_side = 1; ///< Columns, and rows.
    float m_reach = 0;
    // Each cell is a linked list, of indexes into the items.
    std::vector<std::size_t> m_firstInCell{kEnd};
    std::vector<std::size_t> m_nextInCell;
};

} // namespace ufo
