#include "app/App.h"
#include "app/CommandLine.h"
#include "app/Commands.h"
#include "app/Console.h"
#include "app/GameArchive.h"
#include "app/Library.h"
#include "app/Options.h"
#include "app/PlayerFiles.h"
#include "app/PresetWatch.h"
#include "app/Shell.h"
#include "controller/FirstController.h"
#include "controller/GameContext.h"
#include "controller/GameRunner.h"
#include "controller/ReplayPlayer.h"
#include "controller/TickCounter.h"
#include "controller/card/CardController.h"
#include "controller/card/CardEffect.h"
#include "controller/card/EffectTable.h"
#include "controller/card/PlayerEffects.h"
#include "controller/card/ShotEffects.h"
#include "controller/card/SkyEffects.h"
#include "controller/flight/CCActionManager.h"
#include "controller/flight/CCFlyAction.h"
#include "controller/flight/IFlight.h"
#include "controller/flight/KinematicFlight.h"
#include "controller/flight/MotionSystem.h"
#include "controller/flight/ObstacleSystem.h"
#include "controller/flight/PhysicsFlight.h"
#include "controller/rules/DamageController.h"
#include "controller/rules/LaunchController.h"
#include "controller/rules/RoundController.h"
#include "controller/rules/ScoreController.h"
#include "controller/rules/ShotController.h"
#include "engine/ObjectId.h"
#include "engine/Pinned.h"
#include "engine/Unicode.h"
#include "engine/action/CCDelay.h"
#include "engine/action/CCMoveTo.h"
#include "engine/action/CCParallel.h"
#include "engine/action/CCSequence.h"
#include "engine/action/CCTween.h"
#include "engine/action/CCValueTo.h"
#include "engine/action/Easing.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSAction.h"
#include "engine/action/SSActionManager.h"
#include "engine/mail/AddressBook.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/PostOffice.h"
#include "engine/mail/Subscription.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "engine/math/Colour.h"
#include "engine/math/Hasher.h"
#include "engine/math/Pose.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolBase.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/pool/PoolList.h"
#include "engine/pool/PoolSettings.h"
#include "engine/pool/PooledObject.h"
#include "engine/scene/Director.h"
#include "engine/scene/ILifeCycle.h"
#include "engine/scene/ISceneController.h"
#include "engine/scene/LifeCycleMgr.h"
#include "engine/scene/Singleton.h"
#include "engine/spatial/GridIndex.h"
#include "engine/spatial/ISpatialIndex.h"
#include "engine/spatial/QuadtreeIndex.h"
#include "engine/spatial/ScanIndex.h"
#include "model/Diagnostic.h"
#include "model/LocalText.h"
#include "model/Profile.h"
#include "model/Strings.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/Hand.h"
#include "model/game/IGameView.h"
#include "model/game/IMailObserver.h"
#include "model/game/IPlayer.h"
#include "model/game/IUserAction.h"
#include "model/game/SceneView.h"
#include "model/keys/Key.h"
#include "model/keys/KeyBinding.h"
#include "model/object/Components.h"
#include "model/object/DiskFactory.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "model/preset/Arcs.h"
#include "model/preset/CardKeys.h"
#include "model/preset/CardRules.h"
#include "model/preset/EffectSpec.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/preset/PresetChecks.h"
#include "model/preset/PresetKeys.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/Shape.h"
#include "model/replay/Playback.h"
#include "model/replay/Replay.h"
#include "model/replay/Timeline.h"
#include "physics/Box2dTypes.h"
#include "physics/BvhIndex.h"
#include "physics/PhysicsWorld.h"
#include "physics/RigidBody.h"
#include "physics/SpatialKind.h"
#include "platform/Folders.h"
#include "platform/Fonts.h"
#include "platform/Input.h"
#include "platform/Sdl.h"
#include "platform/SdlCanvas.h"
#include "platform/SdlSpeaker.h"
#include "platform/Synth.h"
#include "platform/TextureCache.h"
#include "platform/Window.h"
#include "storage/FileWatcher.h"
#include "storage/Files.h"
#include "storage/ProfileStore.h"
#include "storage/ReplayFile.h"
#include "storage/StringsFile.h"
#include "storage/preset/PresetReader.h"
#include "storage/preset/PresetReference.h"
#include "storage/preset/PresetSchema.h"
#include "storage/yaml/KeyReader.h"
#include "storage/yaml/KeyWriter.h"
#include "storage/yaml/LineSyntax.h"
#include "storage/yaml/Lookalikes.h"
#include "storage/yaml/Scalars.h"
#include "storage/yaml/TypingSlips.h"
#include "storage/yaml/ValueReader.h"
#include "storage/yaml/YamlCppQuirks.h"
#include "storage/yaml/YamlLoader.h"
#include "storage/yaml/YamlNode.h"
#include "tools/HeadlessGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/AimingBot.h"
#include "tools/bot/Bots.h"
#include "tools/report/BalanceChart.h"
#include "tools/report/BalanceReport.h"
#include "tools/report/BalanceStats.h"
#include "tools/report/JsonLines.h"
#include "view/BlindCanvas.h"
#include "view/Canvas.h"
#include "view/IAppAction.h"
#include "view/InputEvent.h"
#include "view/Speaker.h"
#include "view/UserGUI.h"
#include "view/field/Backdrop.h"
#include "view/field/Camera.h"
#include "view/field/Debris.h"
#include "view/field/DiskArt.h"
#include "view/field/FieldPainter.h"
#include "view/field/Fireworks.h"
#include "view/field/GameScreen.h"
#include "view/field/Hud.h"
#include "view/field/SoundCues.h"
#include "view/gui/Gui.h"
#include "view/gui/Text.h"
#include "view/gui/TextLayout.h"
#include "view/gui/Theme.h"
#include "view/gui/ViewContext.h"
#include "view/hand/CardFace.h"
#include "view/hand/CardUI.h"
#include "view/hand/FanLayout.h"
#include "view/hand/HandCardManager.h"
#include "view/inspector/Inspector.h"
#include "view/inspector/Overlays.h"
#include "view/inspector/Panels.h"
#include "view/inspector/Transport.h"
#include "view/screen/Screens.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <initializer_list>
#include <type_traits>

namespace ufo {

// Every header of release 1.0 is included above, and every type of it is named below. These two
// lists are history: do not bring them up to date.

namespace {

/// It compiles only if each type is complete.
template <typename... Types>
constexpr std::size_t kCountOf = std::initializer_list<std::size_t>{sizeof(Types)...}.size();

TEST(FirstRelease, EveryTypeCanStillBeNamed)
{
    constexpr std::size_t kNamed = kCountOf<
        ActiveEffect, AddressBook, Aim, Aiming, AimingBot, Align, App, AppMode, AppStatus, Arc,
        ArcEnd, Armour, BalanceStats, BlastArrived, BlindCanvas, Blow, BodyShape, BodyState,
        BodyType, BotKind, Box, ButtonLook, BvhIndex, CCActionManager, CCDelay, CCFlyAction,
        CCMoveTo, CCParallel, CCSequence, CCTween, CCValueTo, Camera, Canvas, CardController,
        CardDrafted, CardEffect, CardKind, CardPlayed, CardStats, CardType, CardUI, Checksum,
        Circle, ClosedPipe, Collider, Colour, ColourField, Column, Command, CommandKind, Contact,
        DamageController, Theme::Daylight, Debris, DebrisKind, DebrisState, DeckRules, Diagnostic,
        Diagnostics, Director, DiskAttributes, DiskDented, DiskEscaped, DiskFactory, DiskFreed,
        DiskHit, DiskKind, DiskLaunched, DiskLook, DiskStats, DisksCollided, DrawEffect, Easing,
        EffectCall, EffectCatalogue, EffectKey, EffectSpec, EffectTools, EffectType, EnergyEffect,
        ExitCode, Fan, FanStyle, Field, FieldPainter, FileWatcher, Finding, Fireworks,
        FirstController, FlagField, Fonts, GambleEffect, GameArchive, GameContext, GameEvent,
        GameObject, GameOptions, GameOver, GamePhase, GameResult, GameRunner, GameScreen, GameSetup,
        GameStart, GameState, GridIndex, GroupField, Gui, Hand, HandCardManager, HashField, Hasher,
        HeadlessGame, HeldCard, IActionCallback, IAnyReceiver, IAppAction, IFlight, IGameView,
        IInit, ILifeCycle, IMailObserver, IPlayer, IPostTick, IPreTick, IReceiver<GameOver>,
        ISceneController, ISpatialIndex, IUpdate, IUserAction, Icon, Ids, InputError, InputEvent,
        Inspector, Key, KeyCode, Keys, KinematicFlight, Language, Launch, LaunchController,
        Launcher, Layer, LifeCycleMgr, LightningEffect, LightningJumped, Limits, ListField,
        LocalText, LocalTextField, Location, Lookalike, Mail, Mark, Milestone, Modifiers, Motion,
        MotionMode, MotionSystem, NewerFormatError, Notice, NumberField, ObjectId,
        ObjectPool<GameObject>, ObjectPoolBase, ObjectPoolManager, ObstacleKind, ObstacleStruck,
        ObstacleSystem, OutOfShells, Outcome, Overlays, Owned<SDL_Window>, Page, PendingLaunch,
        Phase, PhysicsFlight, PhysicsWorld, Pick, PickField, PierceEffect, Pinned, Place, Placement,
        Playback, PlayerFiles, Points, PoolList, PoolRules, PoolSettings, PooledObject, Pose,
        PostOffice<GameEvent>, Precision, Preset, PresetEntry, PresetFile, PresetReader,
        PresetWatch, Profile, ProfileFault, ProfileStore, Purpose, QuadtreeIndex, QueryResult,
        Random, Range, RangeField, RecallEffect, RefundEffect, RegisterAs, ReleaseCause,
        RepeatRules, Replay, ReplayPlayer, ReplayVerdict, RigidBody, RoundController, RoundEnded,
        RoundPlan, RoundRules, RoundStarted, RoundState, RoundStats, ufo::Run, SSAction,
        SSActionEventType, SSActionManager, ScanIndex, SceneOptions, SceneView, ScoreController,
        ScoreTable, ScoringRules, SdlCanvas, SdlDeleter, SdlSpeaker, Seed, Settings, Severity,
        Shape, SharedTexture, Sheet, Shell, ShellsEffect, ShockwaveEffect, ShockwaveSpread,
        ShotController, ShotFired, ShotMissed, SimulateOptions, Singleton<Director>, Skill, Sky,
        Slip, SlowEffect, Sound, SoundCues, SourceFile, SpatialItem, SpatialKind, SpawnMode,
        Speaker, SplitRules, Standing, SteadyEffect, StringTable, Strings, Subscription, Tally,
        TextField, TextId, TextStyle, TextureCache, TickCounter, TimedEffect, Timeline,
        TimelineMark, TraceWriter, Transform, Transport, UserGUI, ValueReader, VariantField, Vec2,
        ViewContext, VolatileEffect, Weight, WellEffect, WideEffect, Window, WindowOptions,
        WindowSize, WordField, WorldRules, YamlNode>;
    EXPECT_EQ(kNamed, 297);
}

TEST(FirstRelease, AnOldNameIsTheSameTypeAsItsNewOne)
{
    EXPECT_TRUE((std::is_same_v<Sky, Playfield>));
    EXPECT_TRUE((std::is_same_v<SceneView, ReadOnlyScene>));
    EXPECT_TRUE((std::is_same_v<Shell, GameManager>));
}

} // namespace

} // namespace ufo
