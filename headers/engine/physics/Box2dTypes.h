#pragma once

#include "engine/math/Box.h"
#include "engine/math/Vec2.h"

struct b2AABB;
struct b2Vec2;

namespace ufo {

// Between our values and Box2D's, for the source files of this layer.
b2Vec2 ToBox2d(Vec2 v);
b2AABB ToBox2d(const Box& box);
Vec2 FromBox2d(const b2Vec2& v);

} // namespace ufo
