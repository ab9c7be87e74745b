#pragma once

#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"

namespace ufo {

/// A way to knock a disk into others.
struct BankShot
{
    Vec2 direction;
    float worth = 0; ///< About how many enemies it would strike. 0 is none.
};

/// Tries a few directions, as far as the eye could: all go on as they are going, and a wreck falls.
BankShot BestBankShot(const GameObject& disk, const ReadOnlyScene& scene);

} // namespace ufo
