#pragma once

#include "engine/pool/ObjectPoolBase.h"

#include <memory>
#include <string_view>
#include <utility>

namespace ufo {

enum class RegisterAs
{
    Free,
    Spawned
};

/// Owns objects of one type and lends them out, so that they are reused and not rebuilt.
/// Spawn and Unspawn take constant time. This template adds only the type: see ObjectPoolBase.
template <typename T>
class ObjectPool final : public ObjectPoolBase
{
public:
    using ObjectPoolBase::ObjectPoolBase;

    /// Takes the object over; if it throws, the caller still has it. One that is registered as free
    /// in a full pool may be released at once.
    void Register(std::unique_ptr<T>&& object, RegisterAs state)
    {
        CheckUnregistered(object.get());
        Adopt(std::move(object), state == RegisterAs::Spawned);
    }

    /// Registers a newly built object as spawned: the way to grow when Spawn finds nothing.
    T& Grow(std::unique_ptr<T> object)
    {
        T* added = object.get();
        Register(std::move(object), RegisterAs::Spawned);
        return *added;
    }

    /// An object that has no name, or null if none is available.
    T* Spawn() { return static_cast<T*>(SpawnUnnamed()); }
    /// An object of that name, or null if none is available.
    T* Spawn(std::string_view name) { return static_cast<T*>(SpawnNamed(name)); }
};

} // namespace ufo
