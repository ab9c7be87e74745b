#pragma once
#include "DiskFactory.h"
#include "SSAction.h"
#include "Singleton.h"

/// One flight. It ends when the disk is hit, lands or leaves.
class CCFlyAction : public SSAction {
public:
    using SSAction::SSAction;

    void Update(float seconds) override {
        if (disk.state == DiskState::Flying) {
            disk.Fly(seconds);
            if (disk.HasLeft() || disk.HasLanded())
                disk.state = DiskState::Lost;
        }
        isDone = disk.state != DiskState::Flying;
    }
};

/// Does nothing, for a while.
class CCDelay : public SSAction {
public:
    CCDelay(Disk& target, float seconds) : SSAction(target), m_secondsLeft(seconds) {}

    void Update(float seconds) override {
        m_secondsLeft -= seconds;
        isDone = m_secondsLeft <= 0;
    }

private:
    float m_secondsLeft;
};

/// The actions of this game, by name.
class CCActionManager : public SSActionManager, public ISSActionCallback {
public:
    void Fly(Disk& disk, ISSActionCallback& callback) {
        RunAction(std::make_unique<CCFlyAction>(disk), callback);
    }

    /// Leaves the disk's result on the screen for a moment, and then gives the disk back.
    void Retire(Disk& disk) { RunAction(std::make_unique<CCDelay>(disk, 0.5F), *this); }

    void SSActionEvent(SSAction& source) override {
        Singleton<DiskFactory>::Instance().FreeDisk(source.disk);
    }
};
