// The check for lesson 3. Your change goes in source/engine/pool/ObjectPoolBase.cpp.
#include "Check.h"
#include "engine/pool/ObjectPool.h"

#include <initializer_list>
#include <memory>

using namespace ufo;

using Pool = ObjectPool<PooledObject>;

/// Adds one free object for each flag, locked if the flag is true.
void Fill(Pool& pool, std::initializer_list<bool> locks)
{
    for (const bool isLocked : locks)
    {
        PooledObject& object = pool.Grow(std::make_unique<PooledObject>());
        pool.SetLocked(object, isLocked);
        pool.Unspawn(object);
    }
}

int main()
{
    Check check;
    Pool three("three", {});
    Fill(three, {false, true, false});
    const PooledObject* first = three.Spawn();
    const PooledObject* second = three.Spawn();
    check.That(first != nullptr && first->IsLocked(), "Spawn gives the locked object first");
    check.That(second != nullptr && second != first, "then it gives another");

    Pool two("two", {.expirySeconds = 3, .autoReleaseSeconds = 1});
    Fill(two, {true, false});
    for (int seconds = 0; seconds < 10; ++seconds)
    {
        if (PooledObject* object = two.Spawn())
            two.Unspawn(*object);
        two.Update(1);
    }
    check.That(two.Count() == 1, "used one at a time, a pool shrinks to its locked object");
    return check.Verdict();
}
