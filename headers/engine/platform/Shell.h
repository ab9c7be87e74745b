#pragma once

#include <string>

namespace ufo {

/// As one word, in which nothing has a meaning to this system's shell: PowerShell, or a POSIX one.
std::string ShellWord(std::string word);

} // namespace ufo
