#include "engine/config/yaml/Scalars.h"
#include "model/extras/ExtrasState.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"
#include "web/bridge/Answers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ufo {

namespace {

/// What was seen of one kind of disk.
struct Sightings
{
    std::set<int> rounds;
    std::set<std::size_t> laterKinds;
    float largestMetres = 0;
    float highestStart = 0; ///< As a fraction of the field.
    int dents = 0;
    int hits = 0;
};

class Surveyor final : public IMailObserver
{
public:
    explicit Surveyor(const Preset& preset) : kinds(preset.disks.size()) {}

    void Observe(const Mail::Letter& letter, const ReadOnlyScene& scene) override
    {
        if (const auto* launched = std::get_if<DiskLaunched>(&letter.event))
        {
            const Launch& launch = launched->launch;
            Sightings& kind = kinds[launch.kind];
            kind.rounds.insert(launched->round);
            kind.largestMetres = std::max(kind.largestMetres, launch.sizeMetres);
            kind.highestStart = std::max(kind.highestStart,
                                         launch.pose.position.y / scene.preset.world.heightMetres);
        }
        else if (const auto* dented = std::get_if<DiskDented>(&letter.event))
            ++kinds[dented->kind].dents;
        else if (const auto* hit = std::get_if<DiskHit>(&letter.event))
            ++kinds[hit->kind].hits;
        else if (const auto* changed = std::get_if<DiskChanged>(&letter.event))
            kinds[changed->oldKind].laterKinds.insert(changed->kind);
    }

    std::vector<Sightings> kinds;
};

std::ptrdiff_t CountWellInSight(const Sky& sky)
{
    const Box middle = sky.Bounds().Grown(-sky.Bounds().Height() / 10);
    return std::ranges::count_if(sky.Objects(), [&middle](const GameObject* disk) {
        return disk->IsTarget() && middle.Contains(disk->Position());
    });
}

/// About how many times over its disks would cover the field, which is what drawing them costs.
float CoverOf(const Sky& sky)
{
    float cover = 0;
    for (const GameObject* disk : sky.Objects())
    {
        const float share = 2 * disk->collider.radiusMetres / sky.Bounds().Height();
        cover += 0.02F + share * share;
    }
    return cover;
}

} // namespace

nlohmann::json SurveyOf(const Preset& preset, bool hasBot, int ticks)
{
    Surveyor surveyor(preset);
    HeadlessGame game({preset, 1}, hasBot ? MakeBot(BotKind::Perfect, 1) : nullptr);
    game.Runner().SetObservers({&surveyor});
    const ReadOnlyScene scene = game.Scene().View();

    std::pair<std::ptrdiff_t, int>
        busiest; // And its tick. Of equals the latest, as a banner has gone by then.
    float cover = 0;
    while (scene.state.tick < ticks && !game.Scene().IsOver())
    {
        busiest = std::max(busiest, {CountWellInSight(scene.sky), scene.state.tick});
        cover = std::max(cover, CoverOf(scene.sky));
        game.RunTo(scene.state.tick + kTicksPerSecond / 4);
    }

    nlohmann::json survey{{"busiestTick", busiest.second},
                          {"cover", cover},
                          {"hasFiredRule", scene.extras.firedRules.front().rule != nullptr}};
    for (std::size_t i = 0; i < preset.disks.size(); ++i)
    {
        const DiskKind& kind = preset.disks[i];
        const Sightings& seen = surveyor.kinds[i];
        survey["kinds"].push_back({{"colour", ToHex(kind.colour)},
                                   {"hasPicture", PictureOf(preset, kind) != nullptr},
                                   {"rounds", seen.rounds},
                                   {"laterKinds", seen.laterKinds},
                                   {"largestMetres", seen.largestMetres},
                                   {"highestStart", seen.highestStart},
                                   {"dents", seen.dents},
                                   {"hits", seen.hits}});
    }
    return survey;
}

} // namespace ufo
