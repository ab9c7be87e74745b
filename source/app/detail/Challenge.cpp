#include "app/detail/Challenge.h"

#include "app/Library.h"
#include "engine/platform/Shell.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>

namespace ufo {

std::string ChallengeCommand(const PresetFile& file, const GameState& state, bool isDaily)
{
    std::string command =
        "hit-ufo play " + ShellWord(IsBuiltIn(file.path) ? file.path.stem().string()
                                                         : "./" + file.path.filename().string());
    for (const std::string& change : file.overrides)
        command += " --set " + ShellWord(change);
    command +=
        isDaily ? " --daily " + DayOfSeed(state.seed) : fmt::format(" --seed {}", state.seed);
    if (state.rank > 0)
        command += fmt::format(" --rank {}", state.rank);
    return command + fmt::format(" --beat {}", state.score);
}

} // namespace ufo
