#pragma once

#include "engine/ObjectId.h"
#include "engine/Pinned.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/object/GameObject.h"
#include "physics/SpatialKind.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace ufo {

/// The objects that are in play, which it borrows, and the spatial index over them.
/// They stand in id order, which is also the order of drawing: the last is on top.
class Sky : Pinned
{
public:
    Sky(const Box& bounds, SpatialKind spatial);

    /// Gives the object a new id.
    void Add(GameObject& object);
    void Remove(const GameObject& object);
    /// The index is rebuilt at the next query.
    void NoteMovement() { m_isIndexStale = true; }

    /// Fills `targets` with the whole disks that the circle touches, the topmost first.
    void FindTargets(const Circle& circle, float blend, std::vector<GameObject*>& targets);

    const Box& Bounds() const { return m_bounds; }
    std::span<GameObject* const> Objects() { return m_objects; }
    std::span<const GameObject* const> Objects() const { return m_objects; }
    /// Null if that life is over.
    const GameObject* Find(ObjectId id) const;
    /// What the index holds: each target's box over the last two ticks.
    void ListItems(std::vector<SpatialItem>& items) const;

private:
    std::vector<GameObject*>::const_iterator PlaceOf(ObjectId id) const;

    Box m_bounds;
    std::vector<GameObject*> m_objects;
    std::uint32_t m_lastId = 0;
    std::unique_ptr<ISpatialIndex> m_index;
    std::vector<SpatialItem> m_items;
    QueryResult m_result;
    bool m_isIndexStale = true;
};

/// Lists of disks make room for this many ahead, so that an ordinary game never grows them.
constexpr std::size_t kUsualDisks = 128;

} // namespace ufo
