#pragma once

#include <string>

namespace ufo {

/// The files that a command is asked to write. An empty name is no file.
struct OutputFiles
{
    std::string record{};
    std::string trace{};
    std::string chart{};
    std::string screenshot{};
};

/// Throws InputError if writing one would destroy a file of another kind, or another of them.
void RefuseToDestroy(const OutputFiles& files);

} // namespace ufo
