#include "controller/step/StepTable.h"
#include "engine/config/Diagnostic.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <utf8.h>

#include <cstddef>
#include <cstdint>
#include <string>

/// The reader must survive any bytes, and what it accepts must print, read back the same, and play.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count)
{
    using namespace ufo;
    const PresetFile file = TestReader().ReadText({bytes, bytes + count}, "fuzz.yaml");
    for (const Diagnostic& diagnostic : file.diagnostics)
    {
        if (!utf8::is_valid(diagnostic.Report()))
            std::abort();
    }
    if (!file.preset)
        return 0;

    const std::string printed = PrintPreset(*file.preset, AllSteps());
    if (PrintPreset(PresetOf(printed), AllSteps()) != printed)
        std::abort();

    // Crowds are only slow, and test/program/limits_test.py has them.
    constexpr std::size_t kCrowd = 300;
    HeadlessGame game({*file.preset, 1}, MakeBot(BotKind::Skilled, 1));
    const ReadOnlyScene scene = game.Scene().View();
    while (scene.state.tick < 200 && !game.Scene().IsOver() &&
           scene.sky.DiskCount() + scene.state.pending.size() < kCrowd)
    {
        game.Runner().Tick();
        if (!IsFinite(scene.sky))
            std::abort();
    }
    return 0;
}
