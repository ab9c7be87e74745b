#pragma once

namespace ufo {

/// Call it first in main. Afterwards a write to a closed pipe fails like any other, and does not
/// kill the program.
void PrepareTerminal();

/// Whether standard error goes to a terminal, and not to a file or a pipe.
bool IsErrorStreamATerminal();

} // namespace ufo
