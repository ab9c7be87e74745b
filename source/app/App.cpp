#include "app/App.h"

#include "app/Console.h"
#include "model/Profile.h"
#include "model/game/GameSetup.h"
#include "model/replay/Playback.h"
#include "platform/Folders.h"
#include "platform/Input.h"
#include "storage/StringsFile.h"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <optional>
#include <thread>
#include <utility>

namespace ufo {

namespace {

double Now()
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

std::filesystem::path ArtFolder()
{
    return GameFolder() / "resources/art";
}

} // namespace

App::App(const GameOptions& game, const WindowOptions& window)
    : m_options(window), m_strings(ReadStrings(GameFolder() / "resources/strings")),
      m_runner(m_director), m_shell(m_runner, PlayerFolder(), game, window),
      m_window(window.size, m_shell.Status().settings.isFullscreen, ArtFolder()),
      m_canvas(m_window, ArtFolder(), m_viewPools),
      m_gui(m_canvas, m_speaker, m_viewPools, m_strings, m_shell),
      m_isFullscreen(m_shell.Status().settings.isFullscreen)
{
    m_runner.SetSceneOptions({.view = &m_gui, .stopwatch = Now});
    if (window.isInspecting)
        m_gui.OpenInspector();
    if (const auto failure = window.isMuted ? std::nullopt : m_speaker.Open())
        Tell(fmt::format("hit-ufo: warning: no audio device, so the game is silent ({})\n",
                         *failure));
}

void App::Run()
{
    if (m_options.frames)
        return RunUnpaced(*m_options.frames);

    constexpr double kIdleSeconds = 0.2;
    for (double last = Now(); !m_shell.IsQuitting();)
    {
        const double start = Now();
        RunFrame(start - std::exchange(last, start));
        // Some drivers promise vsync and give none. With a real one, this finds no time left.
        std::this_thread::sleep_for(
            std::chrono::duration<double>(start + 0.95 / m_window.RefreshRate() - Now()));
        if (IsIdle())
            WaitForInput(kIdleSeconds);
    }
}

void App::RunUnpaced(int frames)
{
    for (int frame = 1; frame <= frames && !m_shell.IsQuitting(); ++frame)
    {
        m_isLastFrame = frame == frames;
        RunFrame(1.0 / kTicksPerSecond);
    }
    m_shell.Quit();
}

void App::RunFrame(double seconds)
{
    const bool wasIdle = IsIdle();

    // Input comes first, while the scene is still as the player last saw it.
    HandleInput();

    // Time spent asleep is not game time.
    const double frameSeconds = wasIdle ? 0 : seconds;
    m_runner.Advance(frameSeconds);
    const bool hasNews = m_shell.Update(static_cast<float>(seconds));
    ApplySettings();

    // No code of the old scene is running here, and the picture should be of the new one.
    m_director.EndFrame();

    m_gui.Advance(m_runner.Scene().View(), static_cast<float>(frameSeconds));
    if (!m_window.IsMinimised() && (!wasIdle || hasNews || !m_events.empty()))
        Paint();
}

void App::HandleInput()
{
    PollInput(m_window, m_events);
    for (const InputEvent& event : m_events)
    {
        if (event.kind == InputEvent::Kind::Quit)
            m_shell.Quit();
        // An unpaced run must give the same picture every time, and a scene on its way out takes no
        // more.
        else if (m_options.frames || m_runner.IsLoading())
            continue;
        else if (event.kind == InputEvent::Kind::Drop)
            m_shell.Open(event.droppedFile);
        else
            RunGUI(&event);
    }
}

void App::RunGUI(const InputEvent* event)
{
    m_gui.SetEvent(event);
    m_director.CurrentScene().OnGUI();
}

void App::Paint()
{
    m_canvas.BeginFrame();
    RunGUI(nullptr);
    if (m_isLastFrame && !m_options.screenshotFile.empty())
        m_window.SaveScreenshot(m_options.screenshotFile);
    m_window.Present();
    m_canvas.EndFrame();
}

void App::ApplySettings()
{
    const Settings& settings = m_shell.Status().settings;
    m_speaker.SetVolume(settings.volumePercent);
    if (std::exchange(m_isFullscreen, settings.isFullscreen) != settings.isFullscreen)
        m_window.SetFullscreen(settings.isFullscreen);
}

bool App::IsIdle() const
{
    if (m_options.frames || m_runner.IsLoading())
        return false;
    const Playback& playback = m_runner.Status();
    return m_window.IsMinimised() || (playback.isPaused && !playback.seekTick && m_gui.IsSettled());
}

} // namespace ufo
