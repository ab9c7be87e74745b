#pragma once

#include "engine/math/Circle.h"
#include "engine/spatial/GridIndex.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ufo {

/// Finds the enemies that a burst must write to. One that has enough blasts on their way to break
/// it needs no more, and in a crowd it is not even looked at again. So the work of a chain grows
/// with the disks, and not with their pairs.
class BlastIndex
{
public:
    explicit BlastIndex(Sky& sky) : m_sky(sky), m_grid(sky.Bounds()) {}

    /// The topmost first.
    void FindTargets(const Circle& blast, std::vector<GameObject*>& targets);

private:
    void SearchCrowd(const Circle& blast, std::vector<GameObject*>& targets);

    Sky& m_sky;
    GridIndex m_grid;
    std::vector<SpatialItem> m_items;
    QueryResult m_result;
    std::uint64_t m_changeCount = 0;
    std::size_t m_wastedLooks = 0;
};

} // namespace ufo
