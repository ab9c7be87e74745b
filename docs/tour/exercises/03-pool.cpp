// The check for lesson 3. Your change goes in source/engine/pool/ObjectPoolBase.cpp.
#include "Check.h"
#include "engine/pool/ObjectPool.h"

#include <memory>

using namespace ufo;

int main()
{
    ObjectPool<PooledObject> pool("things", {.expirySeconds = 3, .autoReleaseSeconds = 1});
    PooledObject& first = pool.Grow(std::make_unique<PooledObject>());
    PooledObject& locked = pool.Grow(std::make_unique<PooledObject>());
    PooledObject& last = pool.Grow(std::make_unique<PooledObject>());
    pool.SetLocked(locked, true);
    for (PooledObject* object : {&first, &locked, &last})
        pool.Unspawn(*object);

    Check check;
    PooledObject* one = pool.Spawn();
    PooledObject* two = pool.Spawn();
    check.That(one == &locked, "Spawn gives the locked object first");
    check.That(two != nullptr && two != one, "then it gives another");
    if (one == nullptr || two == nullptr || two == one)
        return check.Verdict();
    // An unlocked one comes back last.
    pool.Unspawn(one == &locked ? *one : *two);
    pool.Unspawn(one == &locked ? *two : *one);

    for (int second = 0; second < 10; ++second)
    {
        pool.Unspawn(*pool.Spawn());
        pool.Update(1);
    }
    check.That(pool.Count() == 1, "used one at a time, the pool shrinks to its locked object");
    return check.Verdict();
}
