// Checks 11-data.yaml.
#include "Check.h"
#include "controller/step/StepTable.h"
#include "storage/preset/PresetReader.h"
#include "tools/HeadlessGame.h"
#include "tools/bot/Bots.h"

#include <algorithm>
#include <vector>

using namespace ufo;

namespace lesson11 {

struct Played
{
    Tally tally;
    std::int64_t score = 0;
    int trials = 0;
    std::vector<float> sizes; ///< Of the disks, in the order of their launches.
};

Played Play(const Preset& preset, Seed seed, BotKind bot)
{
    HeadlessGame game({preset, seed}, MakeBot(bot, seed));
    game.RunTo(60 * kTicksPerSecond);
    const ReadOnlyScene scene = game.Scene().View();
    Played played{scene.state.tally, scene.state.score, scene.state.round.trial, {}};
    for (std::size_t i = scene.mail.OldestSerial(); i < scene.mail.PostedCount(); ++i)
    {
        if (const auto* launched = std::get_if<DiskLaunched>(&scene.mail.At(i).event))
            played.sizes.push_back(launched->launch.sizeMetres);
    }
    return played;
}

} // namespace lesson11

void RunChecks(Check& check, const char* file)
{
    using namespace lesson11;
    const PresetFile read = PresetReader("data", AllSteps()).Read(file);
    for (const Diagnostic& diagnostic : read.diagnostics)
        std::cout << diagnostic.Report() << '\n';
    const auto play = [&read](Seed seed, BotKind bot) {
        return read.preset ? Play(*read.preset, seed, bot) : Played{};
    };
    const Played perfect = play(1, BotKind::Perfect);
    const Played idle = play(1, BotKind::None);
    const Played other = play(2, BotKind::None);
    const auto fits = [](float size) { return size >= 2 && size <= 3; };
    check.Claim(read.preset.has_value(), {"the file has no errors", "文件没有错误"});
    check.Claim(idle.tally.launched == 3 && idle.trials == 3,
                {"three trials launch three disks", "三个波次共发射三个飞碟"});
    check.Claim(perfect.score == 30, {"a perfect player scores 30", "百发百中的玩家得 30 分"});
    check.Claim(perfect.tally.goodShots == 6, {"and needs six shots for it", "并且一共要打六枪"});
    check.Claim(idle.sizes != other.sizes && std::ranges::all_of(idle.sizes, fits) &&
                    std::ranges::all_of(other.sizes, fits),
                {"another seed gives other sizes, from 2 to 3 m",
                 "换一个随机种子，大小就不同，但都在 2 到 3 米之间"});
}
