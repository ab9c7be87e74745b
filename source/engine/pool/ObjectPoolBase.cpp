#include "engine/pool/ObjectPoolBase.h"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

namespace ufo {

ObjectPoolBase::ObjectPoolBase(std::string name, const PoolSettings& settings)
    : m_name(std::move(name)), m_settings(settings)
{}

ObjectPoolBase::~ObjectPoolBase()
{
    Shutdown();
}

void ObjectPoolBase::Adopt(std::unique_ptr<PooledObject> object, bool isSpawned)
{
    PooledObject& adopted = *m_objects.emplace_back(std::move(object));
    adopted.m_pool = this;
    adopted.m_placeInPool = Count() - 1;
    adopted.m_lastUseSeconds = m_nowSeconds;
    adopted.m_shelf = adopted.Name().empty() ? &m_unnamed : &m_shelves[adopted.Name()].available;
    if (!adopted.Name().empty())
        ++m_shelves[adopted.Name()].ownedCount;
    adopted.m_shelf->Add(adopted);
    m_releasable.Add(adopted);
    ++m_createdCount;

    // Room is made now, so that giving objects back never allocates.
    m_unnamed.Reserve(m_objects.capacity());
    m_releasable.Reserve(m_objects.capacity());
    m_queue.reserve(m_objects.capacity());

    if (isSpawned)
        Use(adopted);
    if (IsOverCapacity())
        Release();
}

PooledObject* ObjectPoolBase::SpawnNamed(std::string_view name)
{
    if (name.empty())
        return SpawnUnnamed();
    const auto shelf = m_shelves.find(name);
    return shelf == m_shelves.end() ? nullptr : SpawnFrom(shelf->second.available);
}

PooledObject* ObjectPoolBase::SpawnFrom(PoolList& shelf)
{
    if (shelf.Objects().empty())
        return nullptr;
    PooledObject& object = *shelf.Objects().back();
    ++m_reusedCount;
    Use(object);
    return &object;
}

void ObjectPoolBase::Use(PooledObject& object)
{
    if (!object.IsInUse())
    {
        ++m_inUseCount;
        if (!object.IsLocked())
            m_releasable.Remove(object);
        if (m_settings.mode == SpawnMode::Single)
            object.m_shelf->Remove(object);
    }
    ++object.m_spawnCount;
    object.m_lastUseSeconds = m_nowSeconds;
    object.OnSpawn();
}

void ObjectPoolBase::Unspawn(PooledObject& object)
{
    CheckOwned(object);
    if (!object.IsInUse())
        throw std::logic_error("an object is returned to its pool twice");

    --object.m_spawnCount;
    object.m_lastUseSeconds = m_nowSeconds;
    if (!object.IsInUse())
    {
        --m_inUseCount;
        if (!object.IsLocked())
            m_releasable.Add(object);
        if (m_settings.mode == SpawnMode::Single)
            object.m_shelf->Add(object);
    }
    object.OnUnspawn();
    if (IsOverCapacity())
        Release();
}

void ObjectPoolBase::SetLocked(PooledObject& object, bool isLocked)
{
    CheckOwned(object);
    const bool wasLocked = std::exchange(object.m_isLocked, isLocked);
    if (wasLocked == isLocked || object.IsInUse())
        return;
    if (isLocked)
        m_releasable.Remove(object);
    else
        m_releasable.Add(object);
}

void ObjectPoolBase::Update(float seconds)
{
    m_nowSeconds += seconds;
    if (m_nowSeconds - m_lastAutoReleaseSeconds < m_settings.autoReleaseSeconds)
        return;
    m_lastAutoReleaseSeconds = m_nowSeconds;
    Release();
}

void ObjectPoolBase::Release()
{
    const auto rank = [this](const PooledObject* object) {
        const bool isFresh = SecondsToExpiry(*object) > 0;
        return std::tuple(isFresh, object->Priority(), object->LastUseSeconds(),
                          object->m_placeInPool);
    };
    m_queue = m_releasable.Objects();
    std::ranges::sort(m_queue, {}, rank);
    for (PooledObject* object : m_queue)
    {
        if (SecondsToExpiry(*object) <= 0 || IsOverCapacity())
            Destroy(*object, ReleaseCause::Unneeded);
    }
}

void ObjectPoolBase::Release(const ReleaseFilter& filter)
{
    const std::vector<PooledObject*> candidates = m_releasable.Objects();
    const std::vector<PooledObject*> answer =
        filter(candidates, IsOverCapacity() ? Count() - m_settings.capacity : 0);
    // Whatever the filter answers, only candidates go, and each goes once.
    const std::set<PooledObject*> chosen(answer.begin(), answer.end());
    for (PooledObject* object : candidates)
    {
        if (chosen.contains(object))
            Destroy(*object, ReleaseCause::Unneeded);
    }
}

void ObjectPoolBase::ReleaseAllUnused()
{
    Release([](std::vector<PooledObject*> candidates, std::size_t) { return candidates; });
}

void ObjectPoolBase::Shutdown()
{
    while (!m_objects.empty())
        Destroy(*m_objects.back(), ReleaseCause::Shutdown);
}

double ObjectPoolBase::SecondsToExpiry(const PooledObject& object) const
{
    return object.LastUseSeconds() + m_settings.expirySeconds - m_nowSeconds;
}

void ObjectPoolBase::Destroy(PooledObject& object, ReleaseCause cause)
{
    object.OnRelease(cause);
    if (object.IsInUse())
        --m_inUseCount;
    else if (!object.IsLocked())
        m_releasable.Remove(object);
    if (!object.IsInUse() || m_settings.mode == SpawnMode::Multi)
        object.m_shelf->Remove(object);
    if (!object.Name().empty() && --m_shelves[object.Name()].ownedCount == 0)
        m_shelves.erase(object.Name());

    const std::size_t place = object.m_placeInPool;
    std::swap(m_objects[place], m_objects.back());
    m_objects[place]->m_placeInPool = place;
    m_objects.pop_back();
}

void ObjectPoolBase::CheckUnregistered(const PooledObject* object)
{
    if (object == nullptr)
        throw std::logic_error("a pool is given no object to register");
    if (object->m_pool != nullptr)
        throw std::logic_error("an object is registered twice");
}

void ObjectPoolBase::CheckOwned(const PooledObject& object) const
{
    if (object.m_pool != this)
        throw std::logic_error("an object is handed to a pool that does not own it");
}

} // namespace ufo
