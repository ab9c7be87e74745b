#include "tools/report/detail/FlownPaths.h"

#include "tools/HeadlessGame.h"

#include <algorithm>
#include <map>
#include <utility>

namespace ufo {

namespace {

void FollowRound(const Preset& preset, int round, std::vector<FlownPath>& paths)
{
    constexpr int kTicks = 30 * kTicksPerSecond;
    constexpr int kTicksAPoint = 3;
    constexpr int kMostOfAKind = 5;

    HeadlessGame game({preset, 1, {round}}, nullptr);
    const ReadOnlyScene scene = game.Scene().View();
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
}

} // namespace

std::vector<FlownPath> FlyPaths(const Preset& preset)
{
    constexpr int kMostRounds = 8;
    const int count = static_cast<int>(preset.rounds.size());
    const int shown = std::min(count, kMostRounds);
    std::vector<FlownPath> paths;
    for (int i = 1; i <= shown; ++i)
        FollowRound(preset, i * count / shown, paths);
    return paths;
}

} // namespace ufo
