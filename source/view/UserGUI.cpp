#include "view/UserGUI.h"

#include "engine/gui/Theme.h"
#include "model/Profile.h"
#include "model/extras/ExtrasState.h"
#include "model/game/GameState.h"
#include "view/field/Hud.h"

#include <utility>

namespace ufo {

namespace {

/// How long the last hit of a round is left to be seen.
constexpr float kAfterglowSeconds = 0.9F;

} // namespace

UserGUI::UserGUI(Gui& gui, SoundBank& sounds, ObjectPoolManager& pools, IAppAction& app,
                 IInspector* inspector)
    : m_app(app), m_gui(gui), m_pools(pools), m_game(pools, sounds), m_inspector(inspector)
{}

void UserGUI::OnGUI(IUserAction& action, const ReadOnlyScene& scene)
{
    const ViewContext view{m_gui, m_app, action, scene};
    m_gui.SetLanguage(m_app.Status().settings.language);
    if (m_gui.IsPainting())
        Paint(view);
    else
        HandleEvent(view);
}

void UserGUI::Advance(const ReadOnlyScene& scene, float seconds)
{
    m_guard.Advance(seconds);
    m_heldOffer.seconds += seconds;
    m_pools.PostTick(seconds);
    m_game.Advance(scene, m_app, seconds);

    const bool isBetweenRounds =
        scene.state.phase == GamePhase::Draft || scene.state.phase == GamePhase::Over;
    m_secondsSinceRound = isBetweenRounds ? m_secondsSinceRound + seconds : 0;

    NoteScreen(scene);
}

const GameObject* UserGUI::DiskAt(const ReadOnlyScene& scene, Vec2 screen) const
{
    const Box game = IsInspecting() ? IInspector::kGameViewport : kScreen;
    if (!game.Contains(screen))
        return nullptr;
    return m_game.DrawnCamera().DiskAt(scene.sky,
                                       (screen - game.min) * (kScreen.Width() / game.Width()));
}

void UserGUI::NoteScreen(const ReadOnlyScene& scene)
{
    using enum InputGuard::Arrival;
    if (std::exchange(m_showsErrors, !m_app.Status().errors.empty()) && !m_showsErrors)
        m_guard.NoteNewScreen(AskedFor);
    const Cover cover = CoverOf(scene);
    const Cover before = std::exchange(m_cover, cover);
    if (cover == before)
        return;
    m_page = Page::Home;
    m_heldOffer = {};
    // A replay that the inspector has run past its end stops again.
    if (cover == Cover::Results && scene.state.phase != GamePhase::Over)
        m_app.SetPaused(true);
    // No card is chosen ahead: all are on equal terms.
    m_gui.ResetFocus(IsChoice(cover) ? -1 : 0);
    m_guard.NoteNewScreen(before == Cover::None && (IsChoice(cover) || cover == Cover::Results)
                              ? Surprise
                              : AskedFor);
}

/// From the front to the back, until something consumes the event.
void UserGUI::HandleEvent(const ViewContext& view)
{
    const AppStatus& status = m_app.Status();
    // Two clicks may come in one frame, and the first may have changed the screen.
    NoteScreen(view.scene);
    m_guard.Filter(m_gui);
    if (!m_gui.IsPending(InputEvent::Kind::Press))
        HandleKeysAndFocus();
    if (!status.errors.empty())
        MessageOverlay(view, m_cover == Cover::Results);
    if (IsInspecting())
    {
        m_inspector->OnGUI(view);
        m_gui.SetViewport(IInspector::kGameViewport);
        m_inspector->OnFieldGUI(view, m_game.DrawnCamera());
    }

    // A replay is watched, not played, unless the inspector is open to take it over.
    const bool takesCommands = status.mode == AppMode::Playing || IsInspecting();
    const Cover cover = CoverOf(view.scene);
    if (cover == Cover::None && takesCommands && !m_app.GamePlayback().isPaused)
        m_game.HandleInput(view);
    else if (cover != Cover::None && (takesCommands || !IsChoice(cover)))
        ShowCover(view, cover);

    if (m_gui.Event() != nullptr && status.mode != AppMode::Menu &&
        (m_gui.TakeKey(KeyCode::Escape) || m_gui.TakeKey(KeyCode::P) ||
         m_gui.Take(InputEvent::Kind::Press, m_gui.ForFinger(kPauseButton))))
    {
        m_isInspecting = false;
        m_app.SetPaused(true);
    }
}

void UserGUI::HandleKeysAndFocus()
{
    const bool isInGame = m_app.Status().mode != AppMode::Menu;
    if (isInGame && m_gui.IsPending(InputEvent::Kind::FocusLost))
        m_app.SetPaused(true);
    if (isInGame && (m_gui.TakeKey(KeyCode::F1) || m_gui.TakeKey(KeyCode::I)))
        m_isInspecting = !m_isInspecting;
    if (m_gui.TakeKey(KeyCode::Fullscreen))
    {
        Settings settings = m_app.Status().settings;
        settings.isFullscreen = !settings.isFullscreen;
        m_app.ChangeSettings(settings);
    }
}

/// From the back to the front.
void UserGUI::Paint(const ViewContext& view)
{
    if (IsInspecting())
    {
        m_gui.Surface().Fill(kScreen, Theme::kInk, 0);
        m_gui.SetViewport(IInspector::kGameViewport);
    }
    m_game.Paint(view);
    if (IsInspecting())
        m_inspector->OnFieldGUI(view, m_game.DrawnCamera());
    const Cover cover = CoverOf(view.scene);
    ShowCover(view, cover);

    m_gui.SetViewport(kScreen);
    if (IsInspecting())
        m_inspector->OnGUI(view);
    MessageOverlay(view, cover == Cover::Results);
}

void UserGUI::ShowCover(const ViewContext& view, Cover cover)
{
    if (IsChoice(cover))
        DraftScreen(view, m_heldOffer);
    else if (cover == Cover::Lobby)
        LobbyScreen(view);
    else if (cover == Cover::Results)
        ResultsScreen(view);
    else if (cover != Cover::None)
    {
        const Page next = ShowPage(view, cover);
        if (std::exchange(m_page, next) != next)
        {
            m_gui.ResetFocus();
            m_guard.NoteNewScreen(InputGuard::Arrival::AskedFor);
        }
    }
    m_gui.MoveFocus();
}

Page UserGUI::ShowPage(const ViewContext& view, Cover cover)
{
    switch (m_page)
    {
    case Page::Home: break;
    case Page::Presets: return PresetScreen(view, m_presetSheet);
    case Page::HowToPlay: return HowToPlayScreen(view);
    case Page::Settings: return SettingsScreen(view);
    case Page::AskRestart:
    case Page::AskMenu:
    case Page::AskQuit: return AskScreen(view, m_page);
    }
    return cover == Cover::Title ? TitleScreen(view) : PauseScreen(view);
}

UserGUI::Cover UserGUI::CoverOf(const ReadOnlyScene& scene) const
{
    if (m_app.Status().mode == AppMode::Menu)
        return m_app.Status().lobby ? Cover::Lobby : Cover::Title;
    const bool isPaused = m_app.GamePlayback().isPaused;
    const bool isDue = isPaused || m_secondsSinceRound >= kAfterglowSeconds;
    if (isDue && scene.state.phase == GamePhase::Over)
        return Cover::Results;
    if (m_app.Status().hasReplayEnded && scene.state.phase != GamePhase::Over && !IsInspecting())
        return Cover::Results;
    if (isPaused && !IsInspecting() && m_app.Status().host != Host::Workshop)
        return Cover::Pause;
    if (!isDue || scene.state.phase != GamePhase::Draft || scene.extras.offers.empty())
        return Cover::None;
    return scene.extras.isChoosingRoute ? Cover::Route : Cover::Draft;
}

} // namespace ufo
