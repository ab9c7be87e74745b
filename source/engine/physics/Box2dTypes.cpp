#include "engine/physics/Box2dTypes.h"

#include <box2d/box2d.h>

namespace ufo {

b2Vec2 ToBox2d(Vec2 v)
{
    return {v.x, v.y};
}

b2AABB ToBox2d(const Box& box)
{
    return {ToBox2d(box.min), ToBox2d(box.max)};
}

Vec2 FromBox2d(const b2Vec2& v)
{
    return {v.x, v.y};
}

} // namespace ufo
