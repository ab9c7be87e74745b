#include "engine/spatial/GridIndex.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ufo {

void GridIndex::Rebuild(std::span<const SpatialItem> items)
{
    constexpr std::size_t kFewestColumns = 6;
    m_items = items;
    m_side = std::max(kFewestColumns, static_cast<std::size_t>(std::sqrt(items.size())));
    m_reach = 0;
    m_firstInCell.assign(m_side * m_side, kEnd);
    m_nextInCell.resize(items.size());
    for (std::size_t i = 0; i < items.size(); ++i)
    {
        const Box& bounds = items[i].bounds;
        const Cell cell = CellAt(bounds.Centre());
        m_nextInCell[i] = std::exchange(m_firstInCell[cell.row * m_side + cell.column], i);
        m_reach = std::max({m_reach, bounds.Width() / 2, bounds.Height() / 2});
    }
}

void GridIndex::Search(const Box& area, QueryResult& result) const
{
    constexpr float kRoundingSlack = 0.001F;
    const Box widened = area.Grown(m_reach + kRoundingSlack);
    const Cell first = CellAt(widened.min);
    const Cell last = CellAt(widened.max);
    for (std::size_t row = first.row; row <= last.row; ++row)
    {
        for (std::size_t column = first.column; column <= last.column; ++column)
        {
            for (auto i = m_firstInCell[row * m_side + column]; i != kEnd; i = m_nextInCell[i])
                Examine(m_items[i], area, result);
        }
    }
}

GridIndex::Cell GridIndex::CellAt(Vec2 point) const
{
    const auto side = static_cast<float>(m_side);
    const auto step = [side](float fraction) {
        return static_cast<std::size_t>(std::clamp(fraction * side, 0.0F, side - 1));
    };
    const Vec2 offset = point - m_field.min;
    return {step(offset.x / m_field.Width()), step(offset.y / m_field.Height())};
}

std::vector<Box> GridIndex::Cells() const
{
    const Vec2 size = (m_field.max - m_field.min) * (1 / static_cast<float>(m_side));
    std::vector<Box> cells;
    for (std::size_t row = 0; row < m_side; ++row)
    {
        for (std::size_t column = 0; column < m_side; ++column)
        {
            const Vec2 corner = m_field.min + Vec2{size.x * static_cast<float>(column),
                                                   size.y * static_cast<float>(row)};
            cells.push_back({corner, corner + size});
        }
    }
    return cells;
}

} // namespace ufo
