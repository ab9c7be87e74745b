// The check for lesson 11. Your change goes in 11-data.yaml, beside this file.
#include "Check.h"
#include "controller/step/StepTable.h"
#include "storage/preset/PresetReader.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <filesystem>
#include <vector>

using namespace ufo;

struct Played
{
    Tally tally;
    std::int64_t score = 0;
    std::vector<float> sizes; ///< Of the disks, in the order of their launches.
};

Played Play(const Preset& preset, Seed seed, BotKind bot)
{
    HeadlessGame game({preset, seed}, MakeBot(bot, seed));
    game.RunTo(120 * kTicksPerSecond);
    const ReadOnlyScene scene = game.Scene().View();
    Played played{scene.state.tally, scene.state.score, {}};
    for (std::size_t i = scene.mail.OldestSerial(); i < scene.mail.PostedCount(); ++i)
    {
        if (const auto* launched = std::get_if<DiskLaunched>(&scene.mail.At(i).event))
            played.sizes.push_back(launched->launch.sizeMetres);
    }
    return played;
}

int main()
{
    const auto path = std::filesystem::path(__FILE__).replace_extension(".yaml");
    const PresetFile file = PresetReader("data", AllSteps()).Read(path.string());
    Check check;
    if (!file.preset)
    {
        check.That(false, "it has no errors: see ./run check docs/tour/exercises/11-data.yaml");
        return check.Verdict();
    }

    const Played perfect = Play(*file.preset, 1, BotKind::Perfect);
    const Played idle = Play(*file.preset, 1, BotKind::None);
    const Played other = Play(*file.preset, 2, BotKind::None);
    check.That(idle.tally.launched == 3, "three disks are launched");
    check.That(perfect.score == 30, "a perfect player scores 30");
    check.That(perfect.tally.goodShots == 6, "and needs six shots for it");
    check.That(idle.sizes != other.sizes, "another seed gives other sizes");
    check.That(idle.sizes == perfect.sizes, "another player, with the same seed, gets the same");
    return check.Verdict();
}
