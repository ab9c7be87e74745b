#include "app/App.h"

#include "app/Console.h"
#include "app/Library.h"
#include "engine/config/Files.h"
#include "engine/config/StringsFile.h"
#include "engine/config/Translation.h"
#include "engine/platform/Folders.h"
#include "model/Profile.h"
#include "model/replay/Playback.h"

#include <filesystem>
#include <optional>
#include <utility>

namespace ufo {

namespace {

LoopSettings LoopSettingsOf(const WindowOptions& options)
{
    const std::filesystem::path art = GameFolder() / "resources/art";
    WindowSettings window{"Hit UFO", options.size, art / "icon.svg", art / "ui/crosshair.svg"};
    // A screenshot has the same size on every machine.
    if (options.remembersPlace && !options.frames)
    {
        window.size.reset();
        window.placeFile = PlayerFolder("hit-ufo") / "window.yaml";
    }
    return {window,
            art,
            ReadStrings(GameFolder() / "resources/strings"),
            options.frames,
            Utf8Path(options.screenshotFile),
            options.clicks,
            true};
}

} // namespace

App::App(const GameOptions& game, const WindowOptions& window)
    : GameLoop(LoopSettingsOf(window)), m_runner(Director::Instance()),
      m_manager(m_runner, PlayerFolder("hit-ufo"), game, window), m_sounds(m_audio),
      m_inspector(ViewPools()), m_userGui(Widgets(), m_sounds, ViewPools(), m_manager, &m_inspector)
{
    m_runner.SetSceneOptions({.view = &m_userGui, .stopwatch = Now});
    if (window.isInspecting)
        m_userGui.OpenInspector();
    if (const auto failure = window.isMuted ? std::nullopt : m_audio.Open())
        Tell(Tr("hit-ufo: warning: no audio device, so the game is silent ({})\n", *failure));
    ApplySettings();
}

void App::Update(const Frame& frame)
{
    const bool isHeld = !m_runner.IsLoading() && m_userGui.IsHolding(m_runner.Scene().View());
    const int percent = isHeld ? 0 : m_manager.Status().settings.speedPercent;
    GameLoop::Update({frame.realSeconds, frame.gameSeconds * percent / 100});
    if (m_manager.Update(static_cast<float>(frame.realSeconds)))
        Repaint();
    if (m_manager.IsQuitting())
        Quit();
    ApplySettings();
    GameWindow().KeepAwake(IsPlaying());
}

void App::LateUpdate(const Frame& frame)
{
    m_userGui.Advance(m_runner.Scene().View(), static_cast<float>(frame.gameSeconds));
    m_music.Follow(m_runner.Scene().View(), m_manager, static_cast<float>(frame.gameSeconds));
}

bool App::IsStill() const
{
    const Playback& playback = m_runner.Status();
    return playback.isPaused && !playback.seekTick && m_userGui.IsSettled();
}

bool App::IsPlaying() const
{
    return m_manager.Status().mode != AppMode::Menu && !m_runner.Status().isPaused &&
           !m_runner.IsLoading() && m_runner.Scene().View().state.phase != GamePhase::Draft &&
           !m_runner.Scene().IsOver();
}

void App::ApplySettings()
{
    const Settings& settings = m_manager.Status().settings;
    m_audio.SetVolume(settings.volumePercent);
    if (settings.language != MessageLanguage())
        SpeakIn(settings.language);
    if (m_manager.Status().host == Host::Desktop &&
        std::exchange(m_isFullscreen, settings.isFullscreen) != settings.isFullscreen)
        GameWindow().SetFullscreen(settings.isFullscreen);
}

} // namespace ufo
