// Which objects does a pool let go, and when? Change a number in main, predict, and run it again.
#include "engine/pool/ObjectPoolManager.h"

#include <iostream>
#include <string>
#include <utility>

using namespace ufo;

/// Says when the pool destroys it.
struct Thing final : PooledObject
{
    explicit Thing(std::string text) : label(std::move(text)) {}

    void OnRelease(ReleaseCause cause) override
    {
        std::cout << "      " << label
                  << (cause == ReleaseCause::Shutdown ? " is shut down\n" : " is released\n");
    }

    std::string label;
};

void Tell(int second, const std::string& news, const ObjectPool<Thing>& pool)
{
    std::cout << second << " s   " << news << ": " << pool.InUseCount() << " in use, "
              << pool.Count() - pool.InUseCount() << " free\n";
}

int main() // NOLINT(bugprone-exception-escape): a misuse of the pool ends the experiment
{
    ObjectPoolManager pools;
    auto& disks = pools.CreatePool<Thing>(
        "disks", {.capacity = 4, .expirySeconds = 3, .autoReleaseSeconds = 2, .priority = 1});
    auto& sparks = pools.CreatePool<Thing>("sparks", {.priority = 0});
    sparks.Grow(std::make_unique<Thing>("a spark"));

    Thing& a = disks.Grow(std::make_unique<Thing>("A"));
    Thing& b = disks.Grow(std::make_unique<Thing>("B"));
    Thing& c = disks.Grow(std::make_unique<Thing>("C"));
    disks.SetLocked(a, true);
    b.SetPriority(1);
    for (Thing* thing : {&a, &b, &c})
        disks.Unspawn(*thing);
    Tell(0, "A, B and C have come back", disks);

    pools.PostTick(1);
    Thing& d = disks.Grow(std::make_unique<Thing>("D"));
    Thing& e = disks.Grow(std::make_unique<Thing>("E"));
    Tell(1, "D and E are added", disks);

    pools.PostTick(1);
    disks.Unspawn(d);
    disks.Unspawn(e);
    Tell(2, "D and E have come back", disks);

    for (int second = 3; second <= 6; ++second)
    {
        pools.PostTick(1);
        Tell(second, "nothing is needed", disks);
    }
}
