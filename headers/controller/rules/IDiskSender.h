#pragma once

#include "model/object/GameObject.h"
#include "model/preset/Launch.h"

namespace ufo {

/// What the LaunchController asks of the scene.
class IDiskSender
{
public:
    virtual ~IDiskSender() = default;

    /// Puts a disk into the air, as the launch describes it.
    virtual GameObject& SendDisk(const Launch& launch) = 0;
};

} // namespace ufo
