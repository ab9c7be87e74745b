#pragma once

#include "app/Options.h"
#include "app/Shell.h"
#include "controller/GameRunner.h"
#include "engine/Pinned.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/Director.h"
#include "model/Strings.h"
#include "platform/SdlCanvas.h"
#include "platform/SdlSpeaker.h"
#include "platform/Window.h"
#include "view/InputEvent.h"
#include "view/UserGUI.h"

#include <vector>

namespace ufo {

/// Builds the parts of the windowed game, and runs the frame.
class App : Pinned
{
public:
    App(const GameOptions& game, const WindowOptions& window);

    /// Tell it what to show before the first frame.
    Shell& GameShell() { return m_shell; }
    const GameRunner& Runner() const { return m_runner; }

    /// Runs frames until the player quits, or as many as --frames says.
    void Run();
    /// One frame, in which that much time has passed.
    void RunFrame(double seconds);

private:
    void RunUnpaced(int frames);
    void HandleInput();
    void RunGUI(const InputEvent* event);
    void Paint();
    void ApplySettings();
    bool IsIdle() const;

    WindowOptions m_options;
    Strings m_strings;
    Director m_director;
    GameRunner m_runner;
    Shell m_shell;
    Window m_window;
    ObjectPoolManager m_viewPools;
    SdlCanvas m_canvas;
    SdlSpeaker m_speaker;
    UserGUI m_gui;

    std::vector<InputEvent> m_events;
    bool m_isFullscreen;
    bool m_isLastFrame = false;
};

} // namespace ufo
