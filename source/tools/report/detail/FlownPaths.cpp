#include "tools/report/detail/FlownPaths.h"

#include "tools/HeadlessGame.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace ufo {

std::vector<FlownPath> FlyPaths(const Preset& preset, int round, Seed seed)
{
    constexpr int kTicks = 30 * kTicksPerSecond;
    constexpr int kTicksAPoint = 3;
    constexpr int kMostOfAKind = 5;

    HeadlessGame game({preset, seed, {round}}, nullptr);
    const ReadOnlyScene scene = game.Scene().View();
    std::vector<FlownPath> paths;
    std::vector<int> followed(preset.disks.size());
    std::map<std::pair<ObjectId, std::size_t>, std::size_t> places;
    while (scene.state.tick < kTicks && scene.state.round.number == round && !game.Scene().IsOver())
    {
        game.RunTo(scene.state.tick + kTicksAPoint);
        for (const GameObject* disk : scene.sky.Objects())
        {
            if (!disk->IsTarget())
                continue;
            const std::pair key{disk->id, disk->attributes->kindIndex};
            if (!places.contains(key) && followed[key.second] < kMostOfAKind)
            {
                ++followed[key.second];
                places[key] = paths.size();
                paths.push_back({key.second, {}});
            }
            if (const auto place = places.find(key); place != places.end())
                paths[place->second].points.push_back(disk->Position());
        }
    }
    return paths;
}

std::vector<FlownPath> FlyPaths(const Preset& preset)
{
    constexpr int kMostRounds = 8;
    const int count = static_cast<int>(preset.rounds.size());
    const int shown = std::min(count, kMostRounds);
    std::vector<FlownPath> paths;
    for (int i = 1; i <= shown; ++i)
        std::ranges::move(FlyPaths(preset, i * count / shown, 1), std::back_inserter(paths));
    return paths;
}

} // namespace ufo
