#pragma once

#include "engine/NonCopyable.h"
#include "engine/config/Strings.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Keyboard.h"
#include "engine/platform/Input.h"
#include "engine/platform/SdlCanvas.h"
#include "engine/platform/Window.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/scene/Director.h"
#include "engine/scene/SceneRunner.h"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

/// A left click at a point of kScreen, which SDL gets just before a frame, counted from 1.
struct PlannedClick
{
    int frame = 0;
    Vec2 point;
};

struct LoopSettings
{
    WindowSettings window;
    std::filesystem::path artFolder{}; ///< For Canvas::DrawArt.
    Strings strings{};                 ///< For Gui::Say.
    /// Runs this many frames of 1/60 s, unpaced and deaf to input, and quits.
    std::optional<int> frames{};
    std::filesystem::path screenshotFile{}; ///< For the last of those frames.
    std::vector<PlannedClick> clicks{};     ///< All the input that those frames hear.
    /// A promise that the art is all plain shapes, for which SDL's small decoder is quicker.
    bool isArtPlain = false;
};

/// Real time in seconds, from no particular moment.
double Now();

/// A window, a Director, and the frame that runs its scene: input, ticks, a change of scene, paint.
/// A small game uses it as it is. A larger one overrides the protected steps.
class GameLoop : NonCopyable
{
public:
    explicit GameLoop(const LoopSettings& settings);
    virtual ~GameLoop() = default;

    /// Runs frames until Quit. Ask the Director for a scene first.
    void Run();
    /// One frame, in which that much time has passed.
    void RunFrame(double seconds);
    void Quit() { m_isQuitting = true; }

    /// What a scene's OnGUI draws with, and takes clicks from.
    Gui& Widgets() { return m_gui; }
    const Keyboard& HeldKeys() const { return m_keyboard; }
    /// The canvas's textures, and any other pool that should outlive scenes.
    ObjectPoolManager& ViewPools() { return m_viewPools; }

protected:
    struct Frame
    {
        double realSeconds = 0;
        double gameSeconds = 0; ///< Time spent idle is not game time.
    };

    virtual SceneRunner& Runner() { return m_plainRunner; }
    /// Has the Runner run the ticks that the frame has earned.
    virtual void Update(const Frame& frame) { Runner().Advance(frame.gameSeconds); }
    /// Just before a change of scene. It gives the new scene's first button the focus.
    virtual void OnSceneChange() { m_gui.ResetFocus(); }
    /// After any change of scene, and before the paint. It ages the ViewPools, as must an override.
    virtual void LateUpdate(const Frame& frame);
    /// Whether the next frame would look like the last. The loop then sleeps until there is input.
    virtual bool IsStill() const { return false; }
    virtual void OnClose() { Quit(); }
    virtual void OnFileDropped(const std::string& /*file*/) {}

    /// Has this frame painted, though the game is still.
    void Repaint() { m_needsPaint = true; }
    /// Between frames, after the system has dropped all that the renderer held.
    void ReopenRenderer();
    Window& GameWindow() { return m_window; }
    SdlCanvas& GameCanvas() { return m_canvas; }

private:
    void RunUnpaced(int frames);
    void HandleInput();
    bool IsHeardUnpaced(InputEvent::Kind kind) const;
    void Paint();
    void PaintScene();
    bool IsIdle() const;

    LoopSettings m_settings;
    Window m_window;
    ObjectPoolManager m_viewPools;
    SdlCanvas m_canvas;
    Gui m_gui;
    Keyboard m_keyboard;
    Director m_director; ///< Owned here, and reached as a singleton.
    SceneRunner m_plainRunner;
    std::vector<InputEvent> m_events;
    std::int64_t m_finger = kNoFinger;
    int m_failedFrames = 0;
    bool m_isShown = false;
    bool m_needsPaint = false;
    bool m_isLastFrame = false;
    bool m_isClickDue = false;
    bool m_isQuitting = false;
};

} // namespace ufo
