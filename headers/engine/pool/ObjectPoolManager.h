#pragma once

#include "engine/NonCopyable.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolBase.h"
#include "engine/pool/PoolSettings.h"
#include "engine/scene/ILifeCycle.h"

#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// Owns pools, each known by its type and name. It updates them, and shuts them down, in order of
/// their priority.
class ObjectPoolManager final : public IPostTick, NonCopyable
{
public:
    ~ObjectPoolManager() override;

    /// Throws if there is a pool of this type and name already.
    template <typename T>
    ObjectPool<T>& CreatePool(const std::string& name, const PoolSettings& settings)
    {
        if (FindPool<T>(name) != nullptr)
            throw std::logic_error("the pool '" + name + "' exists already");
        return static_cast<ObjectPool<T>&>(Insert(std::make_unique<ObjectPool<T>>(name, settings)));
    }

    /// Null if there is none.
    template <typename T>
    ObjectPool<T>* FindPool(std::string_view name)
    {
        for (const auto& pool : m_pools)
        {
            auto* typed = dynamic_cast<ObjectPool<T>*>(pool.get());
            if (typed != nullptr && typed->Name() == name)
                return typed;
        }
        return nullptr;
    }

    void PostTick(float seconds) override;

    std::span<const std::unique_ptr<ObjectPoolBase>> Pools() const { return m_pools; }

private:
    ObjectPoolBase& Insert(std::unique_ptr<ObjectPoolBase> pool);

    std::vector<std::unique_ptr<ObjectPoolBase>> m_pools;
};

} // namespace ufo
