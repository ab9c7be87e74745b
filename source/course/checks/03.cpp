// Checks ObjectPoolBase.cpp.
#include "Check.h"
#include "engine/pool/ObjectPool.h"

#include <initializer_list>
#include <memory>

using namespace ufo;

namespace lesson3 {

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

} // namespace lesson3

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson3;
    Pool three("three", {});
    Fill(three, {false, true, false});
    const PooledObject* first = three.Spawn();
    const PooledObject* second = three.Spawn();
    check.Claim(first != nullptr && first->IsLocked(),
                {"Spawn gives the locked object first", "Spawn 先给出锁定的对象"});
    check.Claim(second != nullptr && second != first,
                {"then it gives another", "接着给出另一个对象"});

    Pool plain("plain", {});
    Fill(plain, {false, false});
    PooledObject* last = plain.Spawn();
    plain.Unspawn(*last);
    check.Claim(plain.Spawn() == last, {"with none locked, it gives the one that came back last",
                                        "没有锁定的对象时，给出最后回收的那个"});

    Pool two("two", {.expirySeconds = 3, .autoReleaseSeconds = 1});
    Fill(two, {true, false});
    for (int seconds = 0; seconds < 10; ++seconds)
    {
        if (PooledObject* object = two.Spawn())
            two.Unspawn(*object);
        two.Update(1);
    }
    check.Claim(two.Count() == 1, {"used one at a time, a pool shrinks to its locked object",
                                   "每次只用一个时，对象池最终只剩锁定的对象"});
}
