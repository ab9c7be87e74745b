#pragma once

#include "engine/Pinned.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/Strings.h"
#include "model/game/IGameView.h"
#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"
#include "view/Canvas.h"
#include "view/IAppAction.h"
#include "view/InputEvent.h"
#include "view/Speaker.h"
#include "view/field/GameScreen.h"
#include "view/gui/Gui.h"
#include "view/gui/ViewContext.h"
#include "view/inspector/Inspector.h"
#include "view/screen/Screens.h"

#include <cstddef>

namespace ufo {

/// The whole view, in immediate mode. It outlives scenes, and decides afresh in every pass which
/// screens show, from the state of the game and of the program.
class UserGUI final : public IGameView, Pinned
{
public:
    UserGUI(Canvas& canvas, Speaker& speaker, ObjectPoolManager& pools, const Strings& strings,
            IAppAction& app);

    /// Says what the next OnGUI is for: to handle this event, or with null to paint.
    void SetEvent(const InputEvent* event) { m_event = event; }
    void OnGUI(IUserAction& action, const SceneView& scene) override;
    /// Moves the view's own tweens and timers on, by real time.
    void Advance(const SceneView& scene, float seconds);

    void OpenInspector() { m_isInspecting = true; }
    /// Whether the next frame would look like the last, in a game that stands still.
    bool IsSettled() const { return !m_game.IsMoving() && m_deafSeconds <= 0; }

private:
    /// What lies over the game.
    enum class Cover
    {
        None,
        Title,
        Pause,
        Draft,
        Results
    };

    void HandleEvent(const ViewContext& view);
    void HandleWindowEvent();
    void DropUnmeantInput();
    void Paint(const ViewContext& view);
    void ShowCover(const ViewContext& view);
    Page ShowPage(const ViewContext& view, Cover cover);
    Cover CoverOf(const SceneView& scene) const;
    bool IsInspecting() const { return m_isInspecting && m_app.Status().mode != AppMode::Menu; }

    IAppAction& m_app;
    Gui m_gui;
    ObjectPoolManager& m_pools;
    GameScreen m_game;
    Inspector m_inspector;

    const InputEvent* m_event = nullptr;
    Cover m_cover = Cover::None;
    Page m_page = Page::Home;
    std::size_t m_presetSheet = 0;
    bool m_isInspecting = false;
    bool m_hasLostFocus = false;
    float m_secondsSinceRound = 0;
    /// A click that was meant for something else must not land on what has just appeared.
    float m_deafSeconds = 0;
};

} // namespace ufo
