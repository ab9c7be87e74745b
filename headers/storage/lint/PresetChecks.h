#pragma once

#include "model/preset/Preset.h"

#include <string>
#include <vector>

namespace ufo {

/// A fault that no single key shows.
struct Finding
{
    std::vector<std::string> path; ///< Keys, ids and list places (from 0) down to the culprit.
    std::string cause;
    std::string mend; ///< The suggested fix.
    bool isAboutDisuse = false;
    std::string unlessSet{}; ///< A top-level key by which a file says that it means this.
};

/// What would make the preset unplayable.
std::vector<Finding> FindErrors(const Preset& preset);

/// What is legal but surely unmeant, in a preset that has no errors.
std::vector<Finding> FindWarnings(const Preset& preset);

} // namespace ufo
