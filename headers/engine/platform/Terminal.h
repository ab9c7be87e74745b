#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace ufo {

enum class Stream
{
    Output,
    Error
};

/// Call it first in main. It finds the terminal that the program was started from, and makes a
/// write to a closed pipe fail like any other, and not kill the program.
void PrepareTerminal();

/// Writes UTF-8 at once, and as it is: a line ends in one byte on Windows too.
std::error_code WriteTo(Stream stream, std::string_view text);

/// Whether standard error goes to a terminal, and not to a file or a pipe.
bool IsErrorStreamATerminal();

/// Writes to standard error. After a double click on Windows there is none, so it opens a box.
void ShowFatalError(const std::string& title, const std::string& text);

} // namespace ufo
