#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Circle.h"
#include "engine/spatial/GridIndex.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/object/Sky.h"

#include <vector>

namespace ufo {

/// Tells whether a spot is free of disks, where there is no Box2D to ask. It looks at the newest
/// disks one by one, and when those are many it files them all in a grid.
class RoomFinder
{
public:
    explicit RoomFinder(const Sky& sky) : m_sky(sky), m_grid(sky.Bounds()) {}

    void NoteMovement() { m_newestFiled = ObjectId::None; }
    bool IsClear(const Circle& spot);

private:
    const Sky& m_sky;
    GridIndex m_grid;
    std::vector<SpatialItem> m_items;
    QueryResult m_result;
    ObjectId m_newestFiled = ObjectId::None;
};

} // namespace ufo
