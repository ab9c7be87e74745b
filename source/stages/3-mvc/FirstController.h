#pragma once
#include "Director.h"
#include "UserGUI.h"

/// The scene: one game, from its start to its result. A restart builds a new one.
class FirstController : public ISceneController, public IUserAction {
public:
    void LoadResources() override { m_disk = Disk(); }

    void Update(float seconds) override {
        if (m_state.isOver)
            return;
        m_disk.position.x += m_speed * seconds;
        if (m_disk.HasLeft()) {
            --m_state.lives;
            m_state.isOver = m_state.lives == 0;
            m_disk = Disk();
        }
    }

    void OnGUI(Screen& screen) override { m_gui.OnGUI(screen, m_state, m_disk); }
    void Restart() override { Director::Instance().LoadScene(std::make_unique<FirstController>()); }

    void GetHit(Vec2 point) override {
        if (!m_disk.Contains(point))
            return;
        m_state.score += 10;
        m_speed += 40;
        m_disk = Disk();
    }

private:
    GameState m_state;
    UserGUI m_gui{*this};
    Disk m_disk;
    float m_speed = 240;
};
