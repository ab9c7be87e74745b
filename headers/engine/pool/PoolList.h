#pragma once

#include "engine/pool/PooledObject.h"

#include <cstddef>
#include <vector>

namespace ufo {

/// An unordered list of pooled objects that adds and removes in constant time: each object knows
/// its own place, and the last one fills the gap.
class PoolList
{
public:
    /// An object can be in one list of each role at a time.
    enum class Role
    {
        Shelf,
        Releasable
    };

    explicit PoolList(Role role = Role::Shelf) : m_role(role) {}

    void Add(PooledObject& object)
    {
        PlaceOf(object) = m_objects.size();
        m_objects.push_back(&object);
    }

    void Remove(PooledObject& object)
    {
        PooledObject& last = *m_objects.back();
        m_objects[PlaceOf(object)] = &last;
        PlaceOf(last) = PlaceOf(object);
        m_objects.pop_back();
    }

    void Reserve(std::size_t count) { m_objects.reserve(count); }
    const std::vector<PooledObject*>& Objects() const { return m_objects; }

private:
    std::size_t& PlaceOf(PooledObject& object) const
    {
        return object.m_placeInList[static_cast<std::size_t>(m_role)];
    }

    Role m_role;
    std::vector<PooledObject*> m_objects;
};

} // namespace ufo
