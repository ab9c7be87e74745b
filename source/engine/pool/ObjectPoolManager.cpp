#include "engine/pool/ObjectPoolManager.h"

#include <algorithm>
#include <utility>

namespace ufo {

ObjectPoolManager::~ObjectPoolManager()
{
    for (const auto& pool : m_pools)
        pool->Shutdown();
}

void ObjectPoolManager::PostTick(float seconds)
{
    for (const auto& pool : m_pools)
        pool->Update(seconds);
}

ObjectPoolBase& ObjectPoolManager::Insert(std::unique_ptr<ObjectPoolBase> pool)
{
    const auto priorityOf = [](const auto& other) { return other->Settings().priority; };
    const auto place = std::ranges::upper_bound(m_pools, priorityOf(pool), {}, priorityOf);
    return **m_pools.insert(place, std::move(pool));
}

} // namespace ufo
