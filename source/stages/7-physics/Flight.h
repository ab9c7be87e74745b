#pragma once
#include "Model.h"
#include <vector>

/// How disks move. The game speaks only this language, and never Box2D's.
class IFlight {
public:
    virtual ~IFlight() = default;
    virtual void Enter(Disk& disk) = 0;
    virtual void Leave(Disk& disk) = 0;
    /// Moves every disk that has entered, and marks as Lost those that touch the ground.
    virtual void Step(float seconds) = 0;
};

/// Flight by formula. No disk knows of any other.
class KinematicFlight : public IFlight {
public:
    void Enter(Disk& disk) override { m_disks.push_back(&disk); }
    void Leave(Disk& disk) override { std::erase(m_disks, &disk); }

    void Step(float seconds) override {
        for (Disk* disk : m_disks) {
            disk->velocity.y += kGravity * seconds;
            disk->position.x += disk->velocity.x * seconds;
            disk->position.y += disk->velocity.y * seconds;
            if (disk->position.y + disk->size / 4 >= kGroundY)
                disk->state = DiskState::Lost;
        }
    }

private:
    std::vector<Disk*> m_disks;
};
