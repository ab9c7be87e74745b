#pragma once
#include "Actions.h"
#include "Director.h"
#include "PhysicsFlight.h"
#include "RulesFile.h"
#include "UserGUI.h"

/// The scene: one game, from its start to its result. A restart builds a new one.
class FirstController : public ISceneController, public IUserAction, public ISSActionCallback {
public:
    void LoadResources() override {
        m_rounds = ReadRounds("rules.yaml");
        m_factory.FreeAll(); // A singleton outlives the scene, and the last game's disks with it.
        NextTrial();
    }

    void Update(float seconds) override {
        if (m_state.isOver)
            return;
        m_waitSeconds -= seconds;
        if (m_disksToSend > 0 && m_waitSeconds <= 0)
            SendDisk();
        else if (m_disksToSend == 0 && m_factory.Used().empty())
            NextTrial();
        m_actions.Update(seconds);
        m_flight->Step(seconds);
    }

    void OnGUI(Screen& screen) override { m_gui.OnGUI(screen, m_state, m_factory.Used()); }
    void Restart() override { Director::Instance().LoadScene(std::make_unique<FirstController>()); }

    void GetHit(Vec2 point) override {
        for (Disk& disk : m_factory.Used()) {
            if (disk.state == DiskState::Flying && disk.Contains(point))
                disk.state = DiskState::Hit;
        }
    }

    void SSActionEvent(SSAction& source) override { // A flight has ended.
        m_score.Record(source.disk);
        m_actions.Retire(source.disk);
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
        m_flight = CurrentRound().usesPhysics ? static_cast<IFlight*>(&m_physics) : &m_kinematic;
        m_disksToSend = CurrentRound().count.Pick();
        m_waitSeconds = m_state.trial == 1 ? 1.5F : 0.2F;
    }

    void SendDisk() {
        m_actions.Fly(m_factory.GetDisk(CurrentRound()), *m_flight, *this);
        --m_disksToSend;
        m_waitSeconds = 0.4F; // Long enough for this one to get out of the way.
    }

    GameState m_state;
    UserGUI m_gui{*this};
    ScoreController m_score{m_state};
    DiskFactory& m_factory = Singleton<DiskFactory>::Instance();
    KinematicFlight m_kinematic;
    PhysicsFlight m_physics;
    IFlight* m_flight = &m_physics;
    CCActionManager m_actions;
    std::vector<Round> m_rounds;
    int m_disksToSend = 0;
    float m_waitSeconds = 0;
};
