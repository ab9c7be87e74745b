#pragma once

#include "engine/config/Diagnostic.h"

#include <string_view>

namespace ufo {

/// Thrown when whoever read standard output has gone. There is nobody left to tell.
struct ClosedPipe
{};

/// Writes results to standard output. Throws ClosedPipe, or InputError for any other failure.
void Print(std::string_view text);
/// Writes messages to standard error.
void Tell(std::string_view text);
void Tell(const Diagnostics& diagnostics);

/// Draws a bar on standard error, if that is a terminal, and wipes it when `done` reaches `total`.
void ShowProgress(int done, int total);

} // namespace ufo
