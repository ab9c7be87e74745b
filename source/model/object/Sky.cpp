#include "model/object/Sky.h"

#include "engine/math/Vec2.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace ufo {

Sky::Sky(const Box& bounds, SpatialKind spatial)
    : m_bounds(bounds), m_index(MakeSpatialIndex(spatial, bounds))
{
    m_objects.reserve(kUsualDisks);
    m_items.reserve(kUsualDisks);
    m_result.found.reserve(kUsualDisks);
    m_result.examined.reserve(kUsualDisks);
}

void Sky::Add(GameObject& object)
{
    object.id = ObjectId{++m_lastId};
    m_objects.push_back(&object);
    if (object.attributes)
        ++m_diskCount;
    NoteMovement();
}

void Sky::Remove(const GameObject& object)
{
    if (Find(object.id) != &object)
        throw std::logic_error("an object is taken from a sky that it is not in");
    m_objects.erase(PlaceOf(object.id));
    if (object.attributes)
        --m_diskCount;
    NoteMovement();
}

std::size_t Sky::VisitorCount() const
{
    return m_diskCount -
           static_cast<std::size_t>(
               m_hasResidents ? std::ranges::count_if(m_objects, &GameObject::IsResident) : 0);
}

const GameObject* Sky::ShieldOver(const GameObject& disk) const
{
    if (!m_hasShields || !disk.IsEnemy() || disk.attributes->kind->shieldMetres > 0)
        return nullptr;
    const auto found = std::ranges::find_if(m_objects, [&disk](const GameObject* other) {
        return other->IsTarget() &&
               Length(other->Position() - disk.Position()) < other->attributes->kind->shieldMetres;
    });
    return found != m_objects.end() ? *found : nullptr;
}

void Sky::ExpectKind(const DiskKind& kind)
{
    m_hasResidents = m_hasResidents || kind.isResident;
    m_hasShields = m_hasShields || kind.shieldMetres > 0;
}

const GameObject* Sky::TargetAt(Vec2 point, float blend) const
{
    const GameObject* top = nullptr;
    for (const GameObject* disk : m_objects)
    {
        if (disk->StopsShots() && disk->IsTouchedBy({point, 0}, blend) &&
            (top == nullptr || disk->attributes->kind->layer >= top->attributes->kind->layer))
            top = disk;
    }
    return top;
}

void Sky::FindTargets(const Circle& circle, float blend, std::vector<GameObject*>& targets)
{
    if (std::exchange(m_isIndexStale, false))
    {
        ListItems(m_items);
        m_index->Rebuild(m_items);
    }
    m_index->Query(circle.Bounds(), m_result);

    targets.clear();
    for (const ObjectId id : m_result.found)
    {
        GameObject* object = *PlaceOf(id);
        if (object->IsTarget() && object->IsTouchedBy(circle, blend))
            targets.push_back(object);
    }
    std::ranges::reverse(targets);
}

const GameObject* Sky::Find(ObjectId id) const
{
    const auto place = PlaceOf(id);
    return place != m_objects.end() && (*place)->id == id ? *place : nullptr;
}

void Sky::ListItems(std::vector<SpatialItem>& items) const
{
    items.clear();
    for (const GameObject* object : m_objects)
    {
        if (!object->IsTarget())
            continue;
        const Vec2 from = object->transform.previous.position;
        const Box path = Box{from, from}.Joined({object->Position(), object->Position()});
        items.push_back({object->id, path.Grown(object->collider.radiusMetres)});
    }
}

std::vector<GameObject*>::const_iterator Sky::PlaceOf(ObjectId id) const
{
    return std::ranges::lower_bound(m_objects, id, {}, &GameObject::id);
}

} // namespace ufo
