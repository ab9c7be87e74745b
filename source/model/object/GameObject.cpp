#include "model/object/GameObject.h"

#include "engine/math/Pose.h"
#include "model/preset/Shape.h"

namespace ufo {

bool GameObject::IsTouchedBy(const Circle& circle, float blend) const
{
    const Pose pose = transform.At(blend);
    const float toUnit = 1 / collider.radiusMetres;
    const Vec2 local = Rotated(circle.centre - pose.position, -pose.degrees) * toUnit;
    // An outline that is widened by the circle could reach a little past the index's box.
    return circle.Overlaps({pose.position, collider.radiusMetres}) &&
           Touches(collider.shape, {local, circle.radius * toUnit});
}

void GameObject::OnUnspawn()
{
    id = ObjectId::None;
    transform = {};
    collider = {};
    motion.reset();
    attributes.reset();
    armour.reset();
    if (body)
        body->Disable();
}

} // namespace ufo
