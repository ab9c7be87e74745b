#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/math/Random.h"
#include "engine/physics/SpatialKind.h"
#include "engine/spatial/ISpatialIndex.h"
#include "model/game/ReadOnlyScene.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <benchmark/benchmark.h>

#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <vector>

namespace ufo {

namespace {

/// Boxes 1 m wide, spread evenly over a field that they cover a tenth of.
struct Crowd
{
    explicit Crowd(benchmark::State& state) : field(Box::At(0, 0, 16, 9))
    {
        const auto kind = static_cast<std::size_t>(state.range(0));
        field.max = field.max * std::sqrt(static_cast<float>(state.range(1)) * 10 / (16 * 9));
        Random random(1);
        while (std::ssize(items) < state.range(1))
            items.push_back(
                {static_cast<ObjectId>(items.size() + 1),
                 Box::Around({random.Between({0, field.max.x}), random.Between({0, field.max.y})},
                             0.5F)});
        index = MakeSpatialIndex(static_cast<SpatialKind>(kind), field);
        index->Rebuild(items);
        state.SetLabel(std::string(kSpatialNames[kind]));
    }

    Box field;
    std::vector<SpatialItem> items;
    std::unique_ptr<ISpatialIndex> index;
};

void SpatialBuild(benchmark::State& state)
{
    const Crowd crowd(state);
    for ([[maybe_unused]] const auto build : state)
        crowd.index->Rebuild(crowd.items);
}

void SpatialQuery(benchmark::State& state)
{
    const Crowd crowd(state);
    QueryResult result;
    std::size_t next = 0;
    for ([[maybe_unused]] const auto query : state)
        crowd.index->Query(crowd.items[next++ % crowd.items.size()].bounds, result);
}

/// Takes the skies of a real game, and asks each what a shot does: one build, and then a query for
/// the shot and one for the burst.
void SpatialInArcade(benchmark::State& state)
{
    std::vector<std::vector<SpatialItem>> skies;
    HeadlessGame game({BuiltIn("arcade"), 1}, MakeBot(BotKind::Skilled, 1));
    const ReadOnlyScene scene = game.Scene().View();
    while (!game.Scene().IsOver())
    {
        std::vector<SpatialItem> items;
        scene.sky.ListItems(items);
        const int shots = scene.state.tally.shots;
        game.Runner().Tick();
        if (scene.state.tally.shots > shots)
            skies.push_back(items);
    }

    const auto kind = static_cast<std::size_t>(state.range(0));
    const auto index = MakeSpatialIndex(static_cast<SpatialKind>(kind), scene.sky.Bounds());
    QueryResult result;
    std::size_t next = 0;
    for ([[maybe_unused]] const auto shot : state)
    {
        const std::vector<SpatialItem>& items = skies[next++ % skies.size()];
        index->Rebuild(items);
        for (const float radius : {0.0F, 1.8F})
            index->Query(Box::Around(items[0].bounds.Centre(), radius), result);
    }
    state.SetLabel(std::string(kSpatialNames[kind]));
}

BENCHMARK(SpatialBuild)->ArgsProduct({{0, 1, 2, 3}, {10, 100, 1000, 10000}});
BENCHMARK(SpatialQuery)->ArgsProduct({{0, 1, 2, 3}, {10, 100, 1000, 10000}});
BENCHMARK(SpatialInArcade)->DenseRange(0, 3);

} // namespace

} // namespace ufo
