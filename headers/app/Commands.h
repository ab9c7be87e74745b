#pragma once

#include "app/Options.h"

#include <string>
#include <vector>

namespace ufo {

// What each command does. Bad input throws InputError.

enum class ExitCode
{
    Success = 0,
    BadInput = 1,
    BadUsage = 2
};

ExitCode RunMenu(const GameOptions& game, const WindowOptions& window);
ExitCode RunPlay(const GameOptions& game, const WindowOptions& window);
ExitCode RunSimulate(const GameOptions& game, const SimulateOptions& options);
ExitCode RunCheck(const std::vector<std::string>& presets, bool prints,
                  const std::vector<std::string>& overrides = {});
/// With no `from`, writes the starter.
ExitCode RunNew(const std::string& file, const std::string& from);
ExitCode RunSchema(bool asMarkdown);
ExitCode RunReplay(const std::string& file, const WindowOptions& window);
ExitCode RunVerify(const std::string& file);

} // namespace ufo
