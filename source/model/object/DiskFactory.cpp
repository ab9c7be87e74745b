#include "model/object/DiskFactory.h"

#include "engine/physics/RigidBody.h"
#include "engine/pool/PoolSettings.h"
#include "model/object/Components.h"

#include <stdexcept>

namespace ufo {

namespace {

PoolSettings SettingsOf(const PoolRules& rules)
{
    return {.capacity = static_cast<std::size_t>(rules.capacity),
            .expirySeconds = rules.expirySeconds,
            .autoReleaseSeconds = rules.intervalSeconds};
}

} // namespace

DiskFactory::DiskFactory(const Preset& preset, ObjectPoolManager& pools, PhysicsWorld& physics,
                         Sky& sky)
    : m_preset(preset), m_physics(physics), m_sky(sky),
      m_pool(pools.CreatePool<GameObject>("disks", SettingsOf(preset.pool)))
{
    for (const DiskKind& kind : preset.disks)
        sky.ExpectKind(kind);
    for (int i = 0; i < preset.pool.prefill; ++i)
    {
        // Locked while still in use: a free disk in a full pool would be released at once.
        GameObject& disk = m_pool.Grow(BuildDisk());
        m_pool.SetLocked(disk, true);
        m_pool.Unspawn(disk);
    }
}

GameObject& DiskFactory::GetDisk(const Launch& launch)
{
    GameObject* free = m_pool.Spawn();
    GameObject& disk = free != nullptr ? *free : m_pool.Grow(BuildDisk());

    disk.transform = {launch.pose, launch.pose};
    disk.motion = Motion{launch.Velocity(), launch.spinDegrees};
    disk.attributes = DiskAttributes{.launchSpeed = launch.speed};
    Recast(disk, launch.kind, launch.sizeMetres);
    disk.collider.isEmerging = launch.isEmerging;
    m_sky.Add(disk);
    return disk;
}

void DiskFactory::Recast(GameObject& disk, std::size_t kind, float sizeMetres) const
{
    const DiskKind& rules = m_preset.disks[kind];
    disk.collider = {.shape = rules.shape, .bounce = rules.bounce};
    disk.collider.Resize(rules, sizeMetres);
    disk.motion->gravityFactor = rules.GravityFactor();
    if (rules.body == Body::Fixed)
        disk.motion->velocity = {};
    disk.attributes->kind = &rules;
    disk.attributes->kindIndex = kind;
    disk.attributes->secondsLeft = rules.lifetimeSeconds;
    disk.armour = rules.armour > 0 ? std::optional(Armour{rules.armour}) : std::nullopt;
}

void DiskFactory::FreeDisk(GameObject& disk)
{
    if (!disk.IsInUse())
        throw std::logic_error("a disk is freed that is not out");
    m_sky.Remove(disk);
    m_pool.Unspawn(disk);
}

std::unique_ptr<GameObject> DiskFactory::BuildDisk()
{
    auto disk = std::make_unique<GameObject>();
    disk->body.emplace(m_physics, BodyType::Moving);
    return disk;
}

} // namespace ufo
