#pragma once

#include "app/Commands.h"

namespace ufo {

/// Parses the arguments, runs the command, and turns any failure into a message and an exit code.
ExitCode RunCommandLine(int argc, const char* const* argv);

} // namespace ufo
