#pragma once

#include "app/GameManager.h"
#include "app/Options.h"
#include "controller/GameRunner.h"
#include "engine/platform/GameLoop.h"
#include "engine/platform/SdlAudioSource.h"
#include "inspector/Inspector.h"
#include "view/Music.h"
#include "view/SoundBank.h"
#include "view/UserGUI.h"

#include <string>

namespace ufo {

/// The windowed game: builds its parts, and gives each its turn in the engine's loop.
class App : public GameLoop
{
public:
    App(const GameOptions& game, const WindowOptions& window);

    /// Tell it what to show before the first frame.
    GameManager& Manager() { return m_manager; }
    const GameRunner& Runner() const { return m_runner; }
    GameRunner& Runner() override { return m_runner; }

protected:
    void Update(const Frame& frame) override;
    bool IsStill() const override;
    bool IsPlaying() const;

    UserGUI& View() { return m_userGui; }
    SoundBank& Sounds() { return m_sounds; }

private:
    void LateUpdate(const Frame& frame) override;
    void OnSceneChange() override {} ///< The menus outlive scenes, and keep their focus.
    void OnClose() override { m_manager.Quit(); }
    void OnFileDropped(const std::string& file) override { m_manager.Open(file); }
    void ApplySettings();

    GameRunner m_runner;
    GameManager m_manager;
    SdlAudioSource m_audio;
    SoundBank m_sounds;
    Music m_music{m_audio};
    Inspector m_inspector;
    UserGUI m_userGui;
    bool m_isFullscreen = false;
};

} // namespace ufo
