#include "model/object/GameObject.h"

#include "engine/math/Box.h"
#include "engine/math/Pose.h"
#include "model/preset/Shape.h"

namespace ufo {

bool GameObject::IsTouchedBy(const Circle& circle, float blend) const
{
    const Pose pose = transform.At(blend);
    // The cheap test first. It also keeps an outline that the circle widens inside the index's box.
    if (!circle.Overlaps({pose.position, collider.radiusMetres}))
        return false;
    const Vec2 local = Rotated(circle.centre - pose.position, -pose.degrees);
    if (collider.shape == Shape::Box)
        return Length(local - Box::Around({}, collider.boxMetres).Nearest(local)) <= circle.radius;
    const float toUnit = 1 / collider.radiusMetres;
    return Touches(collider.shape, {local * toUnit, circle.radius * toUnit});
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
