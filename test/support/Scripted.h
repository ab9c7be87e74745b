#pragma once

#include "support/TestGame.h"

#include <fmt/format.h>

#include <string>
#include <vector>

namespace ufo {

/// A field of 32 by 18 m with no gravity, a launcher `pad` in its middle, the counters `n` and `m`,
/// and one round with those keys. `disks` and `rest` add to it.
inline std::string Scripted(const std::string& disks, const std::string& round,
                            const std::string& rest = {})
{
    return fmt::format(R"(counters: {{ n: {{}}, m: {{}} }}
disks:
  plain: {{ color: red, size: 1, points: 10, lifetime: 3600 }}
  {}
launchers:
  pad: {{ x: 0.5, y: 0.5, angle: 0 }}
rounds:
  - {{ delay: 0, {} }}
{}
)",
                       disks, round, rest) +
           (rest.find("world:") == std::string::npos ? "world: { gravity: 0 }" : "");
}

/// Keys for a round that stays open.
constexpr const char* kOpen = "steps: [{ do: wait, seconds: 999 }]";

/// The ticks at which letters of that type were delivered.
template <typename Event>
std::vector<int> TicksOf(const TestGame& game)
{
    std::vector<int> ticks;
    for (const Mail::Letter& letter : game.letters)
    {
        if (std::holds_alternative<Event>(letter.event))
            ticks.push_back(letter.deliveryTick);
    }
    return ticks;
}

/// Each value that a counter took, in order.
inline std::vector<int> CountsOf(const TestGame& game)
{
    std::vector<int> values;
    for (const CounterChanged& change : game.Letters<CounterChanged>())
        values.push_back(change.value);
    return values;
}

} // namespace ufo
