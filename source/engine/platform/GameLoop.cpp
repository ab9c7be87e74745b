#include "engine/platform/GameLoop.h"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace ufo {

double Now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

GameLoop::GameLoop(const LoopSettings& settings)
    : m_settings(settings),
      m_window(settings.window, settings.frames ? Pacing::None : Pacing::Display),
      m_canvas(m_window, settings.artFolder, settings.isArtPlain, m_viewPools),
      m_gui(m_canvas, m_settings.strings)
{}

void GameLoop::Run()
{
    if (m_settings.frames)
        return RunUnpaced(*m_settings.frames);

    constexpr double kIdleSeconds = 0.2;
    for (double last = Now(); !m_isQuitting;)
    {
        const double start = Now();
        RunFrame(start - std::exchange(last, start));
        m_window.NotePlace();
        // Some drivers promise vsync and give none. With a real one, this finds no time left.
        std::this_thread::sleep_for(
            std::chrono::duration<double>(start + 0.95 / m_window.RefreshRate() - Now()));
        if (IsIdle())
            WaitForInput(kIdleSeconds);
    }
    m_window.SavePlace();
}

void GameLoop::RunUnpaced(int frames)
{
    for (int frame = 1; frame <= frames && !m_isQuitting; ++frame)
    {
        m_isLastFrame = frame == frames;
        const auto click = std::ranges::find(m_settings.clicks, frame, &PlannedClick::frame);
        m_isClickDue = click != m_settings.clicks.end();
        if (m_isClickDue)
            PostClick(m_window, click->point);
        RunFrame(1.0 / kTicksPerSecond);
    }
    OnClose();
}

void GameLoop::RunFrame(double seconds)
{
    if (!std::exchange(m_isShown, true))
        m_window.Show();
    m_needsPaint = !IsIdle();
    const Frame frame{seconds, m_needsPaint ? seconds : 0};

    // Input comes first, while the scene is still as the player last saw it.
    HandleInput();
    Update(frame);
    if (Director::Instance().IsSceneChanging())
        OnSceneChange();
    // No code of the old scene is running here, and the picture should be of the new one.
    Director::Instance().EndFrame();
    LateUpdate(frame);
    if (m_needsPaint && !m_window.IsMinimised())
        Paint();
}

void GameLoop::HandleInput()
{
    PollInput(m_window, m_events, m_finger);
    for (const InputEvent& event : m_events)
    {
        m_needsPaint = true;
        // An unpaced run must give the same picture every time.
        if (m_settings.frames && !IsHeardUnpaced(event.kind))
            continue;
        switch (event.kind)
        {
        case InputEvent::Kind::Quit: OnClose(); continue;
        case InputEvent::Kind::Drop: OnFileDropped(event.droppedFile); continue;
        case InputEvent::Kind::TexturesLost: m_canvas.ForgetTextures(); continue;
        case InputEvent::Kind::Key: m_keyboard.Press(event.key); break;
        case InputEvent::Kind::KeyUp: m_keyboard.Release(event.key); break;
        // Another window will hear the keys go up.
        case InputEvent::Kind::FocusLost: m_keyboard.ReleaseAll(); break;
        default: break;
        }
        // A scene on its way out takes no more.
        if (Director::Instance().IsSceneChanging())
            continue;
        m_gui.BeginPass(&event);
        Director::Instance().CurrentScene().OnGUI();
    }
}

bool GameLoop::IsHeardUnpaced(InputEvent::Kind kind) const
{
    using Kind = InputEvent::Kind;
    return kind == Kind::Quit || kind == Kind::TexturesLost ||
           (m_isClickDue && (kind == Kind::Press || kind == Kind::Release));
}

void GameLoop::LateUpdate(const Frame& frame)
{
    m_viewPools.PostTick(static_cast<float>(frame.gameSeconds));
}

void GameLoop::Paint()
{
    m_canvas.BeginFrame();
    PaintScene();
    if (m_isLastFrame && !m_settings.screenshotFile.empty())
        m_window.SaveScreenshot(m_settings.screenshotFile);
    m_window.Present();
    m_canvas.EndFrame();
}

void GameLoop::PaintScene()
{
    constexpr int kMostFailedFrames = 300;
    try
    {
        m_gui.BeginPass(nullptr);
        Director::Instance().CurrentScene().OnGUI();
        m_failedFrames = 0;
    }
    catch (const SdlError&)
    {
        // Direct3D makes no textures while the screen is locked. Presenting brings it back.
        m_failedFrames += m_window.HasFocus() ? 1 : 0;
        if (m_settings.frames || !m_window.CanLoseDevice() || m_failedFrames > kMostFailedFrames)
            throw;
    }
}

void GameLoop::ReopenRenderer()
{
    m_canvas.ForgetTextures();
    m_window.Reopen(m_settings.window);
}

bool GameLoop::IsIdle() const
{
    if (m_settings.frames || Director::Instance().IsSceneChanging())
        return false;
    return m_window.IsMinimised() || IsStill();
}

} // namespace ufo
