#include "controller/flight/detail/RoomFinder.h"

#include "model/object/GameObject.h"

#include <algorithm>
#include <utility>

namespace ufo {

bool RoomFinder::IsClear(const Circle& spot)
{
    const auto isInTheWay = [&spot](const GameObject* object) {
        if (object == nullptr || !object->IsTarget())
            return false;
        if (object->HasBody(Body::Fixed))
            return object->IsTouchedBy(spot, 1);
        return object->HasBody(Body::Free) &&
               spot.Overlaps({object->Position(), object->collider.radiusMetres});
    };
    const auto objects = m_sky.Objects();
    const auto unfiled = std::ranges::upper_bound(objects, m_newestFiled, {}, &GameObject::id);
    if (std::cmp_greater(objects.end() - unfiled, kUsualDisks))
    {
        m_sky.ListItems(m_items);
        m_grid.Rebuild(m_items);
        m_newestFiled = objects.back()->id;
    }
    else if (std::any_of(unfiled, objects.end(), isInTheWay))
        return false;

    if (m_newestFiled == ObjectId::None)
        return true;
    m_grid.Query(spot.Bounds(), m_result);
    return std::ranges::none_of(m_result.found,
                                [&](ObjectId id) { return isInTheWay(m_sky.Find(id)); });
}

} // namespace ufo
