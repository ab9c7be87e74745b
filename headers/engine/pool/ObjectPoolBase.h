#pragma once

#include "engine/NonCopyable.h"
#include "engine/pool/PoolList.h"
#include "engine/pool/PoolSettings.h"
#include "engine/pool/PooledObject.h"

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace ufo {

/// All the workings of an ObjectPool that do not depend on the type of its objects.
/// A call that breaks a rule throws std::logic_error before anything has changed.
class ObjectPoolBase : NonCopyable
{
public:
    /// Given the releasable objects, and how many the pool is over capacity, returns those to go.
    using ReleaseFilter = std::function<std::vector<PooledObject*>(
        std::vector<PooledObject*> candidates, std::size_t excess)>;

    ObjectPoolBase(std::string name, const PoolSettings& settings);
    virtual ~ObjectPoolBase();

    /// Gives an object back. Unless it is locked it may be released from now on, even before this
    /// call returns, so drop every reference to it.
    void Unspawn(PooledObject& object);
    /// A locked object is never released before shutdown.
    void SetLocked(PooledObject& object, bool isLocked);

    /// Moves the pool's clock on, and releases when the interval is up.
    void Update(float seconds);
    /// Releases unused, unlocked objects: all the expired, and then, while over capacity, the
    /// lowest priority first and the longest unused first.
    void Release();
    void Release(const ReleaseFilter& filter);
    void ReleaseAllUnused();
    /// Releases everything, in use or not.
    void Shutdown();

    const std::string& Name() const { return m_name; }
    const PoolSettings& Settings() const { return m_settings; }
    std::size_t Count() const { return m_objects.size(); }
    std::size_t InUseCount() const { return m_inUseCount; }
    std::size_t ReleasableCount() const { return m_releasable.Objects().size(); }
    std::size_t CreatedCount() const { return m_createdCount; }
    std::size_t ReusedCount() const { return m_reusedCount; }
    const PooledObject& At(std::size_t slot) const { return *m_objects.at(slot); }
    double SecondsToExpiry(const PooledObject& object) const;

protected:
    static void CheckUnregistered(const PooledObject* object);
    void Adopt(std::unique_ptr<PooledObject> object, bool isSpawned);
    PooledObject* SpawnNamed(std::string_view name);
    PooledObject* SpawnUnnamed() { return SpawnFrom(m_unnamed); }

private:
    PooledObject* SpawnFrom(PoolList& shelf);
    void Use(PooledObject& object);
    void Destroy(PooledObject& object, ReleaseCause cause);
    void CheckOwned(const PooledObject& object) const;
    bool IsOverCapacity() const { return Count() > m_settings.capacity; }

    struct NamedShelf
    {
        PoolList available;
        std::size_t ownedCount = 0; ///< The shelf goes with the last object of its name.
    };

    /// Lets the map be searched with a string_view, which builds no string.
    struct NameHash : std::hash<std::string_view>
    {
        using is_transparent = void;
    };

    std::string m_name;
    PoolSettings m_settings;
    std::vector<std::unique_ptr<PooledObject>> m_objects;
    PoolList m_unnamed;
    std::unordered_map<std::string, NamedShelf, NameHash, std::equal_to<>> m_shelves;
    PoolList m_releasable{PoolList::Role::Releasable};
    std::vector<PooledObject*> m_queue; ///< Release's working list, kept for its memory.
    double m_nowSeconds = 0;
    double m_lastAutoReleaseSeconds = 0;
    std::size_t m_inUseCount = 0;
    std::size_t m_createdCount = 0;
    std::size_t m_reusedCount = 0;
};

} // namespace ufo
