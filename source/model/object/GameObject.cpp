#include "model/object/GameObject.h"

#include "engine/math/Pose.h"
#include "model/preset/Shape.h"

namespace ufo {

bool GameObject::IsTouchedBy(const Circle& circle, float blend) const
{
    const Pose pose = transform.At(blend);
    // The cheap test first. It also keeps an outline that the circle widens inside the index's box.
    if (!circle.Overlaps({pose.position, collider.radiusMetres}))
        return false;
    const float toUnit = 1 / collider.radiusMetres;
    const Vec2 local = Rotated(circle.centre - pose.position, -pose.degrees) * toUnit;
    return Touches(collider.shape, {local, circle.radius * toUnit});
}

void GameObject::OnUnspawn()
{
    id = ObjectId::None;
    transform = {};
    collider = {};
    motion.reset();
    attributes.reset();
    armour.reset();
    blasts.reset();
    dent.reset();
    scripted.reset();
    carrying.reset();
    carried.reset();
    warning.reset();
    if (body)
        body->Disable();
}

} // namespace ufo
