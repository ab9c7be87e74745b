#include "view/field/GameScreen.h"

#include "engine/action/CCValueTo.h"
#include "engine/action/Easing.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/replay/Playback.h"
#include "view/field/Backdrop.h"
#include "view/field/DiskArt.h"
#include "view/field/FieldPainter.h"
#include "view/field/Hud.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

namespace ufo {

namespace {

// The targets of this screen's two tweens.
constexpr ObjectId kScoreTween{1};
constexpr ObjectId kDayTween{2};

} // namespace

void GameScreen::Advance(const ReadOnlyScene& scene, const IAppAction& app, float seconds)
{
    const Playback& playback = app.GamePlayback();
    const bool isCalm = app.Status().settings.isCalm;
    if (std::exchange(m_sceneNumber, playback.sceneNumber) != playback.sceneNumber)
        BeginScene(scene);

    // While the game is paused, its ornaments move only as far as it is stepped.
    const int ticks = scene.state.tick - std::exchange(m_lastTick, scene.state.tick);
    const float gameSeconds =
        playback.isPaused ? static_cast<float>(ticks) * kTickSeconds : seconds * playback.speed;
    m_fireworks.Advance(gameSeconds);
    m_sounds.Advance(seconds);
    ReadJournal(scene, app);
    m_cloudSeconds += isCalm ? 0 : gameSeconds;

    if (std::exchange(m_round, scene.state.round.number) != scene.state.round.number)
        Retarget(kDayTween, m_daytime, DaytimeOf(scene), 2);
    if (scene.state.score != m_score)
    {
        m_scoreLag +=
            static_cast<float>(scene.state.score - std::exchange(m_score, scene.state.score));
        Retarget(kScoreTween, m_scoreLag, 0, 0.4F);
    }
    m_actions.UpdateActions(seconds);
    m_hand.Advance(scene, seconds, isCalm);
}

void GameScreen::BeginScene(const ReadOnlyScene& scene)
{
    m_fireworks.Clear();
    m_hand.Clear();
    m_actions.CancelActions(kScoreTween);
    m_actions.CancelActions(kDayTween);
    m_camera = {kScreen.Height() / scene.preset.world.heightMetres};
    m_nextLetter = 0;
    m_lastTick = scene.state.tick;
    m_round = scene.state.round.number;
    m_score = scene.state.score;
    m_scoreLag = 0;
    m_daytime = DaytimeOf(scene);
}

void GameScreen::ReadJournal(const ReadOnlyScene& scene, const IAppAction& app)
{
    // After a jump the journal is full of old news.
    constexpr int kFreshTicks = 6;
    const AppStatus& status = app.Status();
    for (m_nextLetter = std::max(m_nextLetter, scene.mail.OldestSerial());
         m_nextLetter < scene.mail.PostedCount(); ++m_nextLetter)
    {
        const Mail::Letter& letter = scene.mail.At(m_nextLetter);
        if (letter.deliveryTick < scene.state.tick - kFreshTicks || app.GamePlayback().seekTick)
            continue;
        m_fireworks.React(letter.event, scene.preset, {m_camera.unitsAMetre},
                          status.settings.isCalm);
        if (status.mode != AppMode::Menu)
            m_sounds.React(letter.event, scene.state);
    }
}

void GameScreen::Retarget(ObjectId tween, float& value, float goal, float seconds)
{
    m_actions.CancelActions(tween);
    m_actions.RunAction(tween,
                        std::make_unique<CCValueTo>(value, goal, seconds, Easing::SmoothStep));
}

void GameScreen::HandleInput(const ViewContext& view)
{
    Gui& gui = view.gui;
    if (m_hand.IsAiming())
        m_hand.HandleAiming(view, m_camera);

    // Disks fly in front of the hand and the pause button, so they win the click.
    if (!gui.IsPending(InputEvent::Kind::Press) ||
        m_camera.DiskAt(view.scene.sky, gui.Pointer()) == nullptr)
    {
        if (gui.Take(InputEvent::Kind::Press, kPauseButton))
            view.app.SetPaused(true);
        m_hand.HandleInput(view, m_camera);
    }
    if (gui.Take(InputEvent::Kind::Press) ||
        (kScreen.Contains(gui.Pointer()) && gui.TakeKey(KeyCode::Space)))
        view.action.GetHit(m_camera.AimAt(gui.Pointer()));
}

void GameScreen::Paint(const ViewContext& view)
{
    Gui& gui = view.gui;
    const ReadOnlyScene& scene = view.scene;
    const AppStatus& status = view.app.Status();
    const bool hasHud = status.mode != AppMode::Menu;
    m_camera.shake = m_fireworks.Shake();
    m_camera.blend = view.app.GamePlayback().blend;

    PaintBackdrop(gui.Surface(), m_daytime, m_cloudSeconds);
    FieldPainter field(gui.Surface(), scene, m_camera, status.settings.isCalm);
    field.PaintScenery();
    if (hasHud)
    {
        PaintHud(gui, scene, m_score - std::llround(m_scoreLag));
        if (!view.app.GamePlayback().isPaused)
            PaintBanner(gui, scene);
        m_hand.Paint(gui, scene);
    }
    // No ornament may hide a target.
    m_fireworks.Paint(gui, hasHud);
    field.PaintTargets();
    if (!hasHud)
        return;

    m_hand.PaintAim(gui, scene, m_camera);
    if (const float radius = scene.state.modifiers.shotRadiusMetres;
        radius > 0 && kScreen.Contains(gui.Pointer()))
        PaintRing(gui.Surface(), {gui.Pointer(), radius * m_camera.unitsAMetre},
                  Theme::kPaper.Faded(0.7F));
}

} // namespace ufo
