#pragma once

#include "engine/NonCopyable.h"

#include <array>
#include <cstddef>
#include <string>
#include <utility>

namespace ufo {

class ObjectPoolBase;
class PoolList;

enum class ReleaseCause
{
    Unneeded,
    Shutdown
};

/// The base of everything that lives in an ObjectPool. The pool keeps its records here, in the
/// object, so that it never has to search for one.
class PooledObject : NonCopyable
{
public:
    explicit PooledObject(std::string name = {}) : m_name(std::move(name)) {}
    virtual ~PooledObject() = default;

    const std::string& Name() const { return m_name; }
    int SpawnCount() const { return m_spawnCount; }
    bool IsInUse() const { return m_spawnCount > 0; }
    bool IsLocked() const { return m_isLocked; }
    /// Of two unused objects, the one with the lower priority is released first.
    int Priority() const { return m_priority; }
    void SetPriority(int priority) { m_priority = priority; }
    /// On the pool's own clock.
    double LastUseSeconds() const { return m_lastUseSeconds; }

protected:
    virtual void OnSpawn() {}
    /// The place to forget the life that has just ended.
    virtual void OnUnspawn() {}
    /// The last call before the object is destroyed.
    virtual void OnRelease(ReleaseCause /*cause*/) {}

private:
    friend class ObjectPoolBase;
    friend class PoolList;

    ObjectPoolBase* m_pool = nullptr;
    PoolList* m_shelf = nullptr; ///< Where it waits to be spawned, with the others of its name.
    std::array<std::size_t, 2> m_placeInList{}; ///< One for each PoolList::Role.
    std::size_t m_placeInPool = 0;
    double m_lastUseSeconds = 0;
    int m_spawnCount = 0;
    int m_priority = 0;
    bool m_isLocked = false;
    std::string m_name;
};

} // namespace ufo
