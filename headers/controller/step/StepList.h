#pragma once

#include "controller/step/Step.h"
#include "controller/step/StepLimits.h"
#include "engine/NonCopyable.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ufo {

/// The steps inside a Script or inside another step. Each is built when its turn first comes, and
/// kept for its next, so a loop allocates nothing.
class StepList : NonCopyable
{
public:
    StepList(Script& script, std::span<const StepSpec> specs);
    ~StepList();

    std::size_t Size() const { return m_specs.size(); }
    /// Starts that step. Null if its `if` does not hold, or the game has stopped.
    Step* Begin(std::size_t index);
    /// Null unless that step has begun and not ended.
    Step* Running(std::size_t index) const;

    /// Runs them one after another, as far as the seconds reach. True once the last has ended:
    /// `seconds` are then those that are over, and the next call begins with the first again.
    bool RunInOrder(float& seconds);
    /// The one that RunInOrder has reached, if any.
    const Step* Current() const { return m_current; }
    void Cancel();

    std::vector<const SSAction*> AllRunning() const;

private:
    Script& m_script;
    StepLimits& m_limits;
    std::span<const StepSpec> m_specs;
    std::vector<std::unique_ptr<Step>> m_steps;
    std::size_t m_next = 0;
    Step* m_current = nullptr;
};

} // namespace ufo
