#pragma once
#include "Director.h"
#include "Rules.h"
#include "UserGUI.h"

/// The scene: one game, from its start to its result. A restart builds a new one.
class FirstController : public ISceneController, public IUserAction {
public:
    void LoadResources() override {
        m_rounds = MakeRounds();
        NextTrial();
    }

    void Update(float seconds) override {
        if (m_state.isOver)
            return;
        m_waitSeconds -= seconds;
        if (m_disksToSend > 0 && m_waitSeconds <= 0)
            SendDisk();
        else if (m_disksToSend == 0 && m_disks.empty())
            NextTrial();
        for (Disk& disk : m_disks)
            MoveDisk(disk, seconds);
        m_disks.remove_if([](const Disk& disk) { return disk.secondsShown > 0.5F; });
    }

    void OnGUI(Screen& screen) override { m_gui.OnGUI(screen, m_state, m_disks); }
    void Restart() override { Director::Instance().LoadScene(std::make_unique<FirstController>()); }

    void GetHit(Vec2 point) override {
        for (Disk& disk : m_disks) {
            if (disk.state == DiskState::Flying && disk.Contains(point))
                EndFlight(disk, DiskState::Hit);
        }
    }

private:
    const Round& CurrentRound() const { return m_rounds.at(std::size_t(m_state.round - 1)); }

    void NextTrial() {
        const bool isRoundOver = m_state.trial == kTrialsInARound;
        m_state.isOver = isRoundOver && m_state.round == int(m_rounds.size());
        if (m_state.isOver)
            return;
        m_state.round += isRoundOver ? 1 : 0;
        m_state.trial = isRoundOver ? 1 : m_state.trial + 1;
        m_disksToSend = CurrentRound().count.Pick();
        m_waitSeconds = m_state.trial == 1 ? 1.5F : 0.2F;
    }

    void SendDisk() {
        m_disks.emplace_back();
        CurrentRound().SetUp(m_disks.back());
        --m_disksToSend;
        m_waitSeconds = 0.4F; // Long enough for this one to get out of the way.
    }

    void MoveDisk(Disk& disk, float seconds) {
        if (disk.state != DiskState::Flying) {
            disk.secondsShown += seconds;
            return;
        }
        disk.Fly(seconds);
        if (disk.HasLeft() || disk.HasLanded())
            EndFlight(disk, DiskState::Lost);
    }

    void EndFlight(Disk& disk, DiskState how) {
        disk.state = how;
        m_score.Record(disk);
    }

    GameState m_state;
    UserGUI m_gui{*this};
    ScoreController m_score{m_state};
    std::list<Disk> m_disks;
    std::vector<Round> m_rounds;
    int m_disksToSend = 0;
    float m_waitSeconds = 0;
};
