#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "engine/physics/SpatialKind.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/object/GameObject.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace ufo {

/// The objects that are in play, which it borrows, and the spatial index over them.
/// They stand in id order, which is also the order of drawing within a layer: the last is on top.
class Sky : NonCopyable
{
public:
    Sky(const Box& bounds, SpatialKind spatial);

    /// Gives the object a new id.
    void Add(GameObject& object);
    void Remove(const GameObject& object);
    /// The index is rebuilt at the next query.
    void NoteMovement()
    {
        m_isIndexStale = true;
        ++m_changeCount;
    }
    /// By this, an index that is kept elsewhere can tell that it is stale.
    std::uint64_t ChangeCount() const { return m_changeCount; }

    /// Of the disks that stop shots, the one that is drawn on top at that point, or null.
    /// For a single query, a look at each disk is quicker than building the index.
    const GameObject* TargetAt(Vec2 point, float blend) const;
    GameObject* TargetAt(Vec2 point, float blend)
    {
        return const_cast<GameObject*>(std::as_const(*this).TargetAt(point, blend));
    }
    /// Fills `targets` with the disks that the circle touches, destroyed ones aside, the topmost
    /// first.
    void FindTargets(const Circle& circle, float blend, std::vector<GameObject*>& targets);

    const Box& Bounds() const { return m_bounds; }
    std::span<GameObject* const> Objects() { return m_objects; }
    std::span<const GameObject* const> Objects() const { return m_objects; }
    /// Null if that life is over.
    const GameObject* Find(ObjectId id) const;
    GameObject* Find(ObjectId id) { return const_cast<GameObject*>(std::as_const(*this).Find(id)); }
    /// Obstacles aside. A destroyed disk counts until it has been freed.
    std::size_t DiskCount() const { return m_diskCount; }
    /// The same without residents: the disks that a round waits for.
    std::size_t VisitorCount() const;
    /// The disk whose shield covers this one, or null.
    const GameObject* ShieldOver(const GameObject& disk) const;
    /// So that a game with no residents or shields never searches for them.
    void ExpectKind(const DiskKind& kind);
    /// What the index holds: each target's box over the last two ticks.
    void ListItems(std::vector<SpatialItem>& items) const;

private:
    std::vector<GameObject*>::const_iterator PlaceOf(ObjectId id) const;

    Box m_bounds;
    std::vector<GameObject*> m_objects;
    std::size_t m_diskCount = 0;
    bool m_hasResidents = false;
    bool m_hasShields = false;
    std::uint32_t m_lastId = 0;
    std::unique_ptr<ISpatialIndex> m_index;
    std::vector<SpatialItem> m_items;
    QueryResult m_result;
    bool m_isIndexStale = true;
    std::uint64_t m_changeCount = 1;
};

/// Lists of disks make room for this many ahead, so that an ordinary game never grows them.
constexpr std::size_t kUsualDisks = 128;

} // namespace ufo
