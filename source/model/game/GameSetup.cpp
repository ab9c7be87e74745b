#include "model/game/GameSetup.h"

#include "engine/math/Hasher.h"

namespace ufo {

Random RandomFor(Seed seed, int round, Purpose purpose)
{
    Hasher hasher;
    hasher.AddWhole(seed);
    hasher.AddWhole(round);
    hasher.AddWhole(static_cast<int>(purpose));
    return Random(hasher.Value());
}

Random RandomForOne(Seed seed, int round, Purpose purpose, std::int64_t user)
{
    Hasher hasher;
    hasher.AddWhole(seed);
    hasher.AddWhole(user);
    return RandomFor(static_cast<Seed>(hasher.Value()), round, purpose);
}

} // namespace ufo
