#pragma once

#include "engine/physics/PhysicsWorld.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/Singleton.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"

#include <cstddef>
#include <memory>

namespace ufo {

/// The one place where disks come from and go back to. It takes them from a pool that is filled
/// ahead, and builds another only when none is free.
class DiskFactory final : public Singleton<DiskFactory>
{
public:
    DiskFactory(const Preset& preset, ObjectPoolManager& pools, PhysicsWorld& physics, Sky& sky);

    /// A disk as the launch describes it, in the sky under a new id but not yet flying.
    GameObject& GetDisk(const Launch& launch);
    /// Makes a disk that is out into one of another kind, where it is.
    void Recast(GameObject& disk, std::size_t kind, float sizeMetres) const;
    /// Throws, and changes nothing, unless the disk is out and came from here.
    void FreeDisk(GameObject& disk);

private:
    std::unique_ptr<GameObject> BuildDisk();

    const Preset& m_preset;
    PhysicsWorld& m_physics;
    Sky& m_sky;
    ObjectPool<GameObject>& m_pool;
};

} // namespace ufo
