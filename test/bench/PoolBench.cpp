#include "engine/pool/ObjectPool.h"
#include "engine/pool/PooledObject.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <memory>
#include <vector>

namespace ufo {

namespace {

// Each keeps that many objects alive. One step gives the oldest back, and takes another.

struct Pellet final : PooledObject
{
    void OnUnspawn() override { state = {}; }

    std::array<float, 8> state{};
};

template <typename Take, typename Give>
void Churn(benchmark::State& state, Take take, Give give)
{
    std::vector<Pellet*> live(static_cast<std::size_t>(state.range(0)));
    std::ranges::generate(live, take);
    std::size_t oldest = 0;
    for ([[maybe_unused]] const auto step : state)
    {
        give(live[oldest]);
        benchmark::DoNotOptimize(live[oldest] = take());
        oldest = oldest + 1 == live.size() ? 0 : oldest + 1;
    }

    std::ranges::for_each(live, give);
}

void PoolSpawnAndUnspawn(benchmark::State& state)
{
    ObjectPool<Pellet> pool("pellets", {});
    const auto take = [&pool] {
        Pellet* free = pool.Spawn();
        return free != nullptr ? free : &pool.Grow(std::make_unique<Pellet>());
    };
    Churn(state, take, [&pool](Pellet* pellet) { pool.Unspawn(*pellet); });
}

void PoolNewAndDelete(benchmark::State& state)
{
    Churn(
        state, [] { return new Pellet(); }, [](Pellet* pellet) { delete pellet; });
}

/// The usual tutorial version: a `used` and a `free` list, and a search to move between them.
void PoolOfTwoSearchedLists(benchmark::State& state)
{
    std::deque<Pellet> all;
    std::vector<Pellet*> used;
    std::vector<Pellet*> free;
    const auto take = [&] {
        if (free.empty())
            free.push_back(&all.emplace_back());
        used.push_back(free.back());
        free.pop_back();
        return used.back();
    };
    Churn(state, take, [&](Pellet* pellet) {
        used.erase(std::ranges::find(used, pellet));
        free.push_back(pellet);
    });
}

BENCHMARK(PoolSpawnAndUnspawn)->Arg(10)->Arg(1000)->Arg(100000);
BENCHMARK(PoolNewAndDelete)->Arg(10)->Arg(1000)->Arg(100000);
BENCHMARK(PoolOfTwoSearchedLists)->Arg(10)->Arg(1000)->Arg(100000)->Iterations(50000);

} // namespace

} // namespace ufo
