#pragma once

#include "engine/ObjectId.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "engine/physics/RigidBody.h"
#include "engine/pool/PooledObject.h"
#include "model/object/Components.h"

#include <cstddef>
#include <optional>

namespace ufo {

/// Anything on the field. It has no subclasses: a disk and an obstacle differ only in which
/// components they have.
class GameObject final : public PooledObject
{
public:
    // What each tick reads stands together, from `transform` to `body`, to be fetched at once.
    ObjectId id = ObjectId::None;
    Transform transform;
    Collider collider;
    std::optional<Motion> motion;
    std::optional<DiskAttributes> attributes;
    std::optional<RigidBody> body; ///< The one part that is kept from life to life.
    std::optional<Armour> armour;
    std::optional<Blasts> blasts;
    std::optional<Dent> dent;
    std::optional<Carrying> carrying;
    std::optional<Carried> carried;
    std::optional<ScriptState> scripted;
    std::optional<Warning> warning;

    /// A disk that has not been destroyed.
    bool IsTarget() const { return attributes && !attributes->isDestroyed; }
    bool IsEnemy() const { return IsTarget() && !attributes->kind->IsFriend(); }
    bool IsResident() const { return attributes && attributes->kind->isResident; }
    bool HasBody(Body kind) const { return attributes && attributes->kind->body == kind; }
    /// Whether a shot ends here, with harm or without.
    bool StopsShots() const
    {
        return IsTarget() &&
               (attributes->kind->IsStruckByShots() || attributes->kind->shot == ShotEffect::Touch);
    }
    /// One that a shot would strike.
    bool IsPrey() const { return IsEnemy() && attributes->kind->IsStruckByShots(); }

    /// Of that kind, and neither carried nor carrying.
    bool IsFreeDiskOf(std::size_t kind) const
    {
        return IsTarget() && attributes->kindIndex == kind && !carried && !carrying;
    }
    Vec2 Position() const { return transform.current.position; }
    /// Whether the circle touches the outline, as it is drawn at `blend` between the last two
    /// ticks.
    bool IsTouchedBy(const Circle& circle, float blend) const;

private:
    void OnUnspawn() override;
};

} // namespace ufo
