#include "engine/math/Box.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "engine/physics/Box2dTypes.h"
#include "engine/scene/Director.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/preset/RoundPlan.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <numbers>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

/// Balls 1 m wide that cover a tenth of the field, relaunched from its edges as they leave.
Preset SwarmOf(std::int64_t count, std::string_view flight)
{
    const double height =
        std::sqrt(static_cast<double>(count) * std::numbers::pi / 4 / 0.1 * 9 / 16);
    return PresetOf(fmt::format(R"(
world: {{ height: {}, gravity: 2 }}
disks:
  ball: {{ shape: ball, color: white, size: 1, bounce: 0.8, lifetime: 3600, flight: {} }}
launchers:
  floor: {{ x: [0, 1], y: 0, angle: [33, 147], weight: 16 }}
  roof: {{ x: [0, 1], y: 1, angle: [213, 327], weight: 16 }}
  west: {{ x: 0, y: [0, 1], angle: [-57, 57], weight: 9 }}
  east: {{ x: 1, y: [0, 1], angle: [123, 237], weight: 9 }}
rounds: [{{ sustain: {}, seconds: 86400, speed: [6, 14] }}])",
                                height, flight, count));
}

/// Box2D's own time differs from swarm to swarm, so one seed says little.
std::uint32_t SeedOfSwarms()
{
    return static_cast<std::uint32_t>(SoakSize("UFO_BENCH_SEED", 1));
}

/// Both swarms start with these, spread over the field. A swarm that began at the edges would crowd
/// there, and Box2D would stay slower ever after, since it keeps the memory of all those contacts.
std::vector<Launch> FirstLaunches(const Preset& preset, std::int64_t count)
{
    const RoundPlan plan = PlanOf(preset, 1);
    const Box field = preset.world.Bounds();
    Random random(SeedOfSwarms());
    std::vector<Launch> launches;
    while (std::ssize(launches) < count)
    {
        Launch& launch = launches.emplace_back(
            RandomLaunch(preset, plan, RandomLauncher(preset, *plan.rules, random), 0, random));
        launch.pose.position = {random.Between({0, field.max.x}), random.Between({0, field.max.y})};
        launch.isPlaced = true;
    }
    return launches;
}

/// The same swarm with nothing but Box2D, set up as the game sets it up.
class BareSwarm
{
public:
    BareSwarm(const Preset& preset, const std::vector<Launch>& launches)
        : m_preset(preset), m_plan(PlanOf(preset, 1)), m_inPlay(preset.world.Bounds().Grown(1))
    {
        m_world.SetAllowSleeping(false);
        m_world.SetContinuousPhysics(false);
        b2BodyDef body;
        body.type = b2_dynamicBody;
        b2CircleShape circle;
        circle.m_radius = 0.5F;
        for (const Launch& launch : launches)
        {
            body.position = ToBox2d(launch.pose.position);
            body.linearVelocity = ToBox2d(launch.Velocity());
            m_bodies.push_back(m_world.CreateBody(&body));
            m_bodies.back()->CreateFixture(&circle, 1)->SetRestitution(0.8F);
        }
    }

    void Tick()
    {
        m_world.Step(kTickSeconds, 8, 3);
        for (b2Body* body : m_bodies)
        {
            if (!m_inPlay.Contains(Vec2{body->GetPosition().x, body->GetPosition().y}))
                Relaunch(*body);
        }
    }

private:
    void Relaunch(b2Body& body)
    {
        const Launch launch = RandomLaunch(
            m_preset, m_plan, RandomLauncher(m_preset, *m_plan.rules, m_random), 0, m_random);
        body.SetEnabled(false);
        body.SetTransform(ToBox2d(launch.pose.position), 0);
        body.SetLinearVelocity(ToBox2d(launch.Velocity()));
        body.SetAngularVelocity(0);
        body.SetEnabled(true);
    }

    const Preset& m_preset;
    RoundPlan m_plan;
    Box m_inPlay;
    Random m_random{~SeedOfSwarms()};
    b2World m_world{{0, -2}};
    std::vector<b2Body*> m_bodies;
};

/// The two take turns, a few ticks each, so that noise reaches them alike.
void RaceBareBox2d(benchmark::State& state, std::string_view flight)
{
    const Preset preset = SwarmOf(state.range(0), flight);
    HeadlessGame game({preset, SeedOfSwarms()}, nullptr);
    const std::vector<Launch> launches = FirstLaunches(preset, state.range(0));
    // No preset can start elsewhere than it goes on, so the launches that it has planned are
    // changed.
    auto& planned = const_cast<GameState&>(game.Scene().View().state).pending;
    for (std::size_t i = 0; i < launches.size(); ++i)
        planned.at(i).launch = launches[i];
    BareSwarm rival(preset, launches);

    constexpr int kWarmUpTicks = 1500;
    constexpr int kTicksATurn = 20;
    const auto time = [](auto& runner, int ticks) {
        const std::clock_t start = std::clock();
        for (int i = 0; i < ticks; ++i)
            runner.Tick();
        return static_cast<double>(std::clock() - start) * 1e6 / CLOCKS_PER_SEC / ticks;
    };
    time(game.Runner(), kWarmUpTicks);
    time(rival, kWarmUpTicks);

    double micros = 0;
    double rivalMicros = 0;
    double flyingShare = 0;
    for ([[maybe_unused]] const auto turn : state)
    {
        micros += time(game.Runner(), kTicksATurn);
        rivalMicros += time(rival, kTicksATurn);
        flyingShare += static_cast<double>(game.Scene().View().sky.DiskCount()) /
                       static_cast<double>(launches.size());
    }
    state.counters["game_us"] = {micros, benchmark::Counter::kAvgIterations};
    state.counters["rival_us"] = {rivalMicros, benchmark::Counter::kAvgIterations};
    state.counters["flying"] = {flyingShare, benchmark::Counter::kAvgIterations};
    state.counters["ratio"] = micros / rivalMicros;
}

void TickAgainstBareBox2d(benchmark::State& state)
{
    RaceBareBox2d(state, "[]");
}

BENCHMARK(TickAgainstBareBox2d)->Arg(100)->Iterations(2000);
BENCHMARK(TickAgainstBareBox2d)->Arg(1000)->Iterations(200);
BENCHMARK(TickAgainstBareBox2d)->Arg(5000)->Iterations(50);

/// Two games cannot share a thread, so this one too is measured against the bare loop.
void ScriptedTickAgainstBareBox2d(benchmark::State& state)
{
    constexpr std::string_view kWeave = "[{ do: repeat, steps: ["
                                        "{ do: steer, turn: [-30, 30], seconds: 0.5 }, "
                                        "{ do: wait, seconds: 0.5 }] }]";
    RaceBareBox2d(state, kWeave);
}

BENCHMARK(ScriptedTickAgainstBareBox2d)->Arg(1000)->Iterations(200);

/// Balls that have come to rest in a box, ten deep.
void RestingPile(benchmark::State& state)
{
    const std::int64_t columns = state.range(0) / 10;
    const double half = (0.52 * static_cast<double>(columns) + 0.5) / 160;
    HeadlessGame game({PresetOf(fmt::format(R"(
world: {{ height: 90, gravity: 10 }}
disks:
  ball: {{ shape: ball, color: white, size: 1, bounce: 0, lifetime: 3600 }}
  floor: {{ shape: box, color: grey, size: 50, height: 2, body: fixed, resident: true }}
  wall: {{ like: floor, size: 1, height: 20 }}
launchers: {{ a: {{ x: 0.5, y: 0.5, angle: 0 }} }}
rounds:
  - delay: 0
    speed: 0
    steps:
      - {{ do: launch, disk: floor, at: {{ x: 0.5, y: 0.1 }} }}
      - {{ do: launch, disk: wall, at: {{ x: {}, y: 0.22 }} }}
      - {{ do: launch, disk: wall, at: {{ x: {}, y: 0.22 }} }}
      - {{ do: launch, disk: ball, at: {{ x: 0.5, y: 0.18 }}, grid: {{ columns: {}, rows: 10, gap: 1.02 }} }})",
                                            0.5 - half, 0.5 + half, columns)),
                       1},
                      nullptr);
    game.RunTo(20 * kTicksPerSecond);
    for ([[maybe_unused]] const auto tick : state)
        game.Runner().Tick();
    state.counters["disks"] = static_cast<double>(game.Scene().View().sky.VisitorCount());
}

BENCHMARK(RestingPile)
    ->Arg(50)
    ->Arg(100)
    ->Arg(200)
    ->Arg(400)
    ->Iterations(3000)
    ->Unit(benchmark::kMicrosecond);

void JumpOverFiveMinutesOfArcade(benchmark::State& state)
{
    constexpr int kTicks = 300 * kTicksPerSecond;
    // The novice is slow, and with no quota to stop it keeps the sky full for long enough.
    Preset preset = BuiltIn("arcade");
    for (RoundRules& round : preset.rounds)
        round.quota = 0;
    HeadlessGame game({preset, 1}, MakeBot(BotKind::Novice, 1));
    game.RunTo(kTicks + 1);
    for ([[maybe_unused]] const auto jump : state)
    {
        for (const int tick : {0, kTicks})
        {
            for (game.Runner().Seek(tick); game.Runner().Status().seekTick;
                 game.Runner().Advance(0))
                Director::Instance().EndFrame();
        }
    }
    state.counters["ticks"] = game.Scene().View().state.tick;
}

BENCHMARK(JumpOverFiveMinutesOfArcade)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace ufo
