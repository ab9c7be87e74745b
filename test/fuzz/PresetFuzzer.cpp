#include "controller/card/EffectTable.h"
#include "engine/config/Diagnostic.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"

#include <utf8.h>

#include <cstddef>
#include <cstdint>
#include <string>

/// The reader must survive any bytes, and what it accepts must print and read back the same.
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

    const std::string printed = PrintPreset(*file.preset, AllEffects());
    if (PrintPreset(PresetOf(printed), AllEffects()) != printed)
        std::abort();
    return 0;
}
