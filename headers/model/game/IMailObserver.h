#pragma once

#include "model/game/Events.h"
#include "model/game/ReadOnlyScene.h"

namespace ufo {

/// Is shown each letter once it has been delivered. Unlike a subscriber it stands outside the
/// scene, outlives it, and can change nothing.
class IMailObserver
{
public:
    virtual ~IMailObserver() = default;

    virtual void Observe(const Mail::Letter& letter, const ReadOnlyScene& scene) = 0;
};

} // namespace ufo
