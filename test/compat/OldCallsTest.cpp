#include "app/Shell.h"
#include "controller/FirstController.h"
#include "controller/flight/CCFlyAction.h"
#include "controller/flight/PhysicsFlight.h"
#include "platform/SdlSpeaker.h"
#include "platform/Synth.h"
#include "support/TestGame.h"
#include "view/BlindCanvas.h"
#include "view/UserGUI.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

// Written as it would have been against release 1.0.

namespace {

struct HandBuiltScene : testing::Test
{
    GameSetup setup{PresetOf(Gallery())};
    GameState state{setup};
    Mail mail;
    PhysicsWorld physics{{}};
    ObjectPoolManager pools;
    Sky sky{setup.preset.world.Bounds(), kDefaultSpatial};
    GameContext game{setup.preset, state, sky, mail};
    DiskFactory factory{setup.preset, pools, physics, sky};
    PhysicsFlight flight{game, physics};
    ScoreController score{game};
    DamageController damage{game, flight, score};
    CCActionManager actions{game, flight, damage, score};
    LaunchController launches{game, flight, actions};
};

TEST_F(HandBuiltScene, TheOldConstructorsStillLaunchAndFreeADisk)
{
    launches.PlanTrial(0);
    launches.Update(0);
    ASSERT_EQ(sky.Objects().size(), 1);
    damage.Strike(*sky.Objects()[0], {});
    actions.Update(kTickSeconds);
    EXPECT_EQ(launches.DisksLeft(), 0);
    EXPECT_EQ(actions.RecentEndings()[0].type, SSActionEventType::Hit);
    EXPECT_EQ(actions.RecentEndings()[0].action, "CCFlyAction");
    EXPECT_EQ(actions.CallbackName(), "CCActionManager");
}

TEST_F(HandBuiltScene, AFlightBuiltTheOldWayTakesABlast)
{
    Random random;
    GameObject& disk = factory.GetDisk(DrawDisk(setup.preset, 1, random));
    CCFlyAction fly(disk, game, damage);
    mail.PostTo(disk.id, BlastArrived{disk.id, 1});
    mail.PreTick();
    EXPECT_EQ(state.score, 10);
}

struct Transcript final : BlindCanvas
{
    void Write(std::string_view text, Vec2 /*anchor*/, const TextStyle& /*style*/) override
    {
        lines.emplace_back(text);
    }

    std::vector<std::string> lines;
};

TEST(FirstRelease, AUserGuiBuiltTheOldWayTakesClicksAndHasAnInspector)
{
    const TempFolder folder;
    Director director;
    GameRunner runner(director);
    Shell shell(runner, folder.Path(), {}, {});
    Transcript canvas;
    SdlSpeaker speaker;
    ObjectPoolManager pools;
    const Strings strings;
    UserGUI gui(canvas, speaker, pools, strings, shell);
    runner.SetSceneOptions({.view = &gui});
    shell.Open("lesson");
    director.EndFrame();
    gui.Advance(runner.Scene().View(), 0);

    const InputEvent click{InputEvent::Kind::Press, {640, 200}};
    gui.SetEvent(&click);
    runner.Scene().OnGUI();
    EXPECT_EQ(runner.Scene().View().state.tally.shots, 1);

    const InputEvent key{.kind = InputEvent::Kind::Key, .key = KeyCode::Inspect};
    for (const InputEvent* event : {&key, static_cast<const InputEvent*>(nullptr)})
    {
        gui.SetEvent(event);
        runner.Scene().OnGUI();
    }
    EXPECT_EQ(std::ranges::count(canvas.lines, "LifeCycleMgr"), 1);
    EXPECT_FALSE(Synthesise(Sound::Hit, 0).empty());
}

} // namespace

} // namespace ufo
