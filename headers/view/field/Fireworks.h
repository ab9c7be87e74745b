#pragma once

#include "engine/NonCopyable.h"
#include "engine/gui/Gui.h"
#include "engine/math/Colour.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/Events.h"
#include "model/preset/Preset.h"
#include "view/field/Camera.h"
#include "view/field/Debris.h"

#include <vector>

namespace ufo {

/// Answers the game's letters with flashes, shards, rising points and a shake. It has a Random of
/// its own, so that no ornament can shift the game's.
class Fireworks : NonCopyable
{
public:
    explicit Fireworks(ObjectPoolManager& pools);

    void Clear();
    void React(const GameEvent& event, const Preset& preset, const Camera& camera, bool isCalm);
    void Advance(float seconds);
    void Paint(Gui& gui, bool showsPoints) const;

    Vec2 Shake() const { return m_shake; }

private:
    struct RisingPoints
    {
        Vec2 position;
        Points points;
        Blow blow;
        float ageSeconds = 0;
        bool showsReasons = true;
    };

    void Explode(const DiskHit& hit, Colour colour, const Camera& camera);
    void Scatter(Vec2 position, int count, float size, Colour colour);
    void Add(const DebrisState& state);
    void Raise(Vec2 position, const Points& points, const Blow& blow);
    void PaintPoints(Gui& gui, const RisingPoints& rising) const;

    ObjectPool<Debris>& m_pool;
    std::vector<Debris*> m_debris;
    std::vector<RisingPoints> m_points;
    Random m_random;
    bool m_isCalm = false;
    float m_shakeStrength = 0;
    Vec2 m_shake;
};

} // namespace ufo
