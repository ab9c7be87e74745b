#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "engine/pool/PooledObject.h"

namespace ufo {

enum class DebrisKind
{
    Shard,
    Flash,
    Ring,
    Mark,
    Bolt
};

/// A short-lived ornament, in screen units.
struct DebrisState
{
    DebrisKind kind = DebrisKind::Shard;
    Vec2 position;
    float size = 0;
    Colour colour;
    float lifeSeconds = 0;
    Vec2 velocity{}; ///< For a bolt, the way to its far end.
    float degrees = 0;
    float ageSeconds = 0;
};

/// One piece, pooled: a good hit throws out dozens, and they live for half a second.
class Debris final : public PooledObject
{
public:
    DebrisState state;

    void Advance(float seconds);
    void Paint(Canvas& canvas) const;
    bool IsSpent() const { return state.ageSeconds >= state.lifeSeconds; }

private:
    void OnUnspawn() override { state = {}; }
    void PaintBolt(Canvas& canvas, Colour colour) const;
};

} // namespace ufo
