#pragma once

#include "engine/scene/Singleton.h"

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <future>
#include <vector>

namespace ufo {

/// Runs `play(0)` to `play(count - 1)` on that many threads, and hands each result to `take`, in
/// order and on this thread. What `play` throws is thrown here, in its turn.
template <typename Play, typename Take>
void SideBySide(int count, int threads, const Play& play, const Take& take)
{
    // In batches, so that few results wait at any time.
    const int batchSize = 128 * threads;
    for (int first = 0; first < count; first += batchSize)
    {
        std::vector<std::packaged_task<decltype(play(0))()>> games;
        std::vector<std::future<decltype(play(0))>> results;
        for (int number = first; number < std::min(count, first + batchSize); ++number)
            results.push_back(
                games.emplace_back([&play, number] { return play(number); }).get_future());

        std::atomic<std::size_t> next = 0;
        std::vector<std::future<void>> workers; // Each is waited for when it dies.
        while (std::ssize(workers) < std::min(threads, count))
            workers.push_back(std::async(std::launch::async, [&] {
                threadHasOwnSingletons = true;
                for (std::size_t mine = next++; mine < games.size(); mine = next++)
                    games[mine]();
            }));
        try
        {
            for (auto& result : results)
                take(result.get());
        }
        catch (...)
        {
            next = games.size();
            throw;
        }
    }
}

} // namespace ufo
