#pragma once

#include "engine/NonCopyable.h"
#include "engine/config/Strings.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/IGameView.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "view/IAppAction.h"
#include "view/IInspector.h"
#include "view/SoundBank.h"
#include "view/detail/InputGuard.h"
#include "view/field/GameScreen.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

#include <cstddef>
#include <memory>

namespace ufo {

/// The whole view, in immediate mode. It outlives scenes, and decides afresh in every pass which
/// screens show, from the state of the game and of the program.
class UserGUI final : public IGameView, NonCopyable
{
public:
    /// The game plays the same with no inspector.
    UserGUI(Gui& gui, SoundBank& sounds, ObjectPoolManager& pools, IAppAction& app,
            IInspector* inspector = nullptr);

    /// One pass: it handles the Gui's event, or paints.
    void OnGUI(IUserAction& action, const ReadOnlyScene& scene) override;
    /// Moves the view's own tweens and timers on, by real time.
    void Advance(const ReadOnlyScene& scene, float seconds);

    void OpenInspector() { m_isInspecting = true; }
    void CloseInspector() { m_isInspecting = false; }
    bool IsInspecting() const
    {
        return m_isInspecting && m_inspector != nullptr && m_app.Status().mode != AppMode::Menu;
    }
    /// The topmost disk that is drawn at that point of kScreen, or null.
    const GameObject* DiskAt(const ReadOnlyScene& scene, Vec2 screen) const;
    /// See GameScreen::IsHolding.
    bool IsHolding(const ReadOnlyScene& scene) const { return m_game.IsHolding(scene); }
    /// Whether the next frame would look like the last, in a game that stands still.
    bool IsSettled() const
    {
        return !m_game.IsMoving() && m_guard.IsSettled() && !m_heldOffer.index;
    }

private:
    /// What lies over the game.
    enum class Cover
    {
        None,
        Title,
        Lobby,
        Pause,
        Draft,
        Route,
        Results
    };

    static bool IsChoice(Cover cover) { return cover == Cover::Draft || cover == Cover::Route; }

    void HandleEvent(const ViewContext& view);
    void HandleKeysAndFocus();
    void NoteScreen(const ReadOnlyScene& scene);
    void Paint(const ViewContext& view);
    void ShowCover(const ViewContext& view, Cover cover);
    Page ShowPage(const ViewContext& view, Cover cover);
    Cover CoverOf(const ReadOnlyScene& scene) const;

    IAppAction& m_app;
    Gui& m_gui;
    ObjectPoolManager& m_pools;
    GameScreen m_game;
    IInspector* m_inspector;

    Cover m_cover = Cover::None;
    Page m_page = Page::Home;
    std::size_t m_presetSheet = 0;
    HeldOffer m_heldOffer;
    bool m_isInspecting = false;
    bool m_showsErrors = false;
    float m_secondsSinceRound = 0;
    InputGuard m_guard;
};

} // namespace ufo
