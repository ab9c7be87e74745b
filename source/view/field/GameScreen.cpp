#include "view/field/GameScreen.h"

#include "engine/action/CCValueTo.h"
#include "engine/action/Easing.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/Outlook.h"
#include "model/replay/Playback.h"
#include "view/field/Backdrop.h"
#include "view/field/DiskArt.h"
#include "view/field/FieldPainter.h"
#include "view/field/Hud.h"
#include "view/field/detail/CounterColumn.h"
#include "view/field/detail/RunBadges.h"
#include "view/field/detail/ScriptHud.h"
#include "view/screen/Screens.h"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>
#include <variant>

namespace ufo {

namespace {

// The targets of this screen's two tweens.
constexpr ObjectId kScoreTween{1};
constexpr ObjectId kDayTween{2};

constexpr Box kGiveUpButton = Box::At(550, 134, 180, 36);

/// A big hit stops the game for a moment, so that it is felt.
float HoldSecondsFor(const GameEvent& event, const Preset& preset)
{
    if (const auto* hit = std::get_if<DiskHit>(&event))
    {
        const bool isLongChain = hit->blow.cause == Cause::Collision && hit->blow.link > 1;
        return preset.disks[hit->kind].IsBoss() ? 0.3F : isLongChain ? 0.05F : 0;
    }
    if (const auto* changed = std::get_if<DiskChanged>(&event))
        return preset.disks[changed->oldKind].IsBoss() ? 0.15F : 0;
    return std::holds_alternative<DiskDropped>(event) ? 0.06F : 0;
}

void OfferRestart(const ViewContext& view)
{
    if (view.app.Status().mode != AppMode::Playing || !IsQuotaOutOfReach(view.scene))
        return;
    Gui& gui = view.gui;
    PaintCaption(gui.Surface(), gui.Say(Text::QuotaOutOfReach), {640, 110});
    if (gui.SmallButton(kGiveUpButton, WithKey(gui, Text::Restart, "R")) || gui.TakeKey(KeyCode::R))
        view.app.Restart();
}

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
    m_holdSeconds -= seconds;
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
    m_cards.Advance(scene, seconds, isCalm);
    m_hand.Advance(seconds);
}

void GameScreen::BeginScene(const ReadOnlyScene& scene)
{
    m_fireworks.Clear();
    m_cards.Clear();
    m_hand.Clear();
    m_actions.CancelActions(kScoreTween);
    m_actions.CancelActions(kDayTween);
    m_camera = {kScreen.Height() / scene.preset.world.heightMetres};
    m_nextLetter = 0;
    m_lastTick = scene.state.tick;
    m_round = scene.state.round.number;
    m_score = scene.state.score;
    m_scoreLag = 0;
    m_holdSeconds = 0;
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
        // Where a click only points, none is a miss.
        if (std::holds_alternative<ShotMissed>(letter.event) && !HasTargets(scene.preset))
            continue;
        m_fireworks.React(letter.event, scene.preset, {m_camera.unitsAMetre},
                          status.settings.isCalm);
        if (!status.settings.isCalm)
            m_holdSeconds = std::max(m_holdSeconds, HoldSecondsFor(letter.event, scene.preset));
        if (status.mode != AppMode::Menu)
            m_sounds.React(letter.event, scene);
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
        if (gui.Take(InputEvent::Kind::Press, gui.ForFinger(kPauseButton)))
            view.app.SetPaused(true);
        m_hand.HandleInput(view, m_camera);
        OfferRestart(view);
    }
    if (gui.Take(InputEvent::Kind::Press) ||
        (kScreen.Contains(gui.Pointer()) && gui.TakeKey(KeyCode::Space)))
    {
        m_hand.NoteShot(gui.Pointer());
        view.action.GetHit(m_camera.AimAt(view.app.Status().settings.hasAimHelp
                                              ? Helped(view.scene, gui.Pointer())
                                              : gui.Pointer()));
    }
}

Vec2 GameScreen::Helped(const ReadOnlyScene& scene, Vec2 pointer) const
{
    constexpr float kReach = 45;
    const Circle around{m_camera.ToField(pointer), kReach / m_camera.unitsAMetre};
    std::optional<Vec2> nearest;
    for (const GameObject* disk : scene.sky.Objects())
    {
        const Vec2 centre = m_camera.ToScreen(m_camera.PoseOf(*disk).position);
        if (disk->IsPrey() &&
            disk->IsTouchedBy(around, Aim{.blend = m_camera.blend}.BlendFraction()) &&
            (!nearest || Length(centre - pointer) < Length(*nearest - pointer)))
            nearest = centre;
    }
    const GameObject* struck = m_camera.DiskAt(scene.sky, pointer);
    return struck != nullptr && (struck->IsEnemy() || !struck->attributes->kind->IsStruckByShots())
               ? pointer
               : nearest.value_or(pointer);
}

void GameScreen::Paint(const ViewContext& view)
{
    Gui& gui = view.gui;
    const ReadOnlyScene& scene = view.scene;
    const AppStatus& status = view.app.Status();
    const bool hasHud = status.mode != AppMode::Menu;
    m_camera.shake = m_fireworks.Shake();
    m_camera.blend = view.app.GamePlayback().blend;

    if (!PaintOwnBackdrop(gui.Surface(), scene))
        PaintBackdrop(gui.Surface(), m_daytime, m_cloudSeconds);
    FieldPainter field(gui, scene, m_camera, status.settings.isCalm);
    field.PaintScenery();
    if (hasHud)
    {
        PaintHud(gui, scene, status.run.practisedRound ? 0 : m_score - std::llround(m_scoreLag));
        PaintRunBadge(view);
        const GamePhase phase = scene.state.phase;
        if (!view.app.GamePlayback().isPaused && phase != GamePhase::Draft &&
            phase != GamePhase::Over)
            PaintPointedRelic(gui, scene);
        if (!view.app.GamePlayback().isPaused)
            PaintBanner(gui, scene);
        OfferRestart(view);
        m_cards.PaintJams(gui.Surface(), scene, m_camera);
        m_cards.Paint(gui, scene);
        m_hand.PaintRemark(gui, scene);
    }
    // No ornament may hide a target.
    m_fireworks.Paint(gui, hasHud && !status.run.practisedRound);
    field.PaintTargets();
    if (!hasHud)
        return;
    PaintRemarks(gui, scene, m_camera);

    m_hand.PaintAim(gui, scene, m_camera);
    if (const float radius = scene.state.modifiers.shotRadiusMetres;
        radius > 0 && kScreen.Contains(gui.Pointer()))
        PaintRing(gui.Surface(), {gui.Pointer(), radius * m_camera.unitsAMetre},
                  Theme::kPaper.Faded(0.7F));
}

} // namespace ufo
