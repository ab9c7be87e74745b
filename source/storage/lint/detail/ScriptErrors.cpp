#include "model/preset/EventTypes.h"
#include "model/preset/StepType.h"
#include "storage/lint/detail/ScriptChecks.h"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

void CheckBounds(const Condition& condition, const KeyPath& owner, std::vector<Finding>& findings)
{
    if (condition.hasMin && condition.hasMax && condition.min > condition.max)
        findings.push_back({Below(owner, "if"),
                            "the min of 'if' is greater than its max, so it never holds",
                            fmt::format("write min: {}, max: {}", condition.max, condition.min)});
}

std::optional<StepFault> FaultOfPlace(const StepSite& site)
{
    // With more, a replay's copy of the preset would pass the limit on nesting.
    constexpr int kDeepest = 11;
    const StepType& type = *site.step->type;
    const ScriptSite& script = *site.script;

    if (site.depth == kDeepest + 1)
        return {{{},
                 fmt::format("steps inside steps pass the limit of {} levels", kDeepest),
                 "move some into a rule, or into another disk's flight"}};
    if (type.scope == StepScope::Flight && script.home != ScriptHome::Flight)
        return {{{},
                 fmt::format("'{}' may stand only in a disk's flight", type.name),
                 "move it there; a rule can make its disk 'become' a kind with that flight"}};
    if (type.scope == StepScope::Round && script.home != ScriptHome::Round)
        return {{{},
                 fmt::format("'{}' may stand only in a round's own steps", type.name),
                 "move it there"}};
    if (type.scope == StepScope::Disk && !script.hasDisk)
        return {{{},
                 fmt::format("'{}' acts on a disk, and {} none", type.name,
                             script.rule != nullptr ? fmt::format("'when: {}' concerns",
                                                                  TypeOf(script.rule->when).name)
                                                    : "these steps concern"),
                 "move it into the disk's own flight or rules"}};
    return std::nullopt;
}

void CheckStep(const StepSite& site, std::vector<Finding>& findings)
{
    const StepSpec& step = *site.step;
    CheckBounds(step.condition, site.path, findings);
    std::optional<StepFault> fault = FaultOfPlace(site);
    if (!fault && step.type->check != nullptr)
        fault = step.type->check(step);
    if (fault)
        findings.push_back({Below(site.path, fault->key), fault->cause, fault->mend});
}

void CheckCounter(const CounterKind& counter, std::vector<Finding>& findings)
{
    if (counter.min > counter.max)
        findings.push_back({{"counters", counter.id, "min"},
                            fmt::format("the min of '{}' is greater than its max", counter.id),
                            "swap the two"});
    else if (counter.start < counter.min || counter.start > counter.max)
        findings.push_back(
            {{"counters", counter.id, "start"},
             fmt::format("'{}' starts at {}, outside its own bounds", counter.id, counter.start),
             fmt::format("write 'start: {}', or move the bound",
                         std::clamp(counter.start, counter.min, counter.max))});
}

} // namespace

void AddScriptErrors(const Preset& preset, std::vector<Finding>& findings)
{
    const ScriptWalk walk(preset);
    for (const StepSite& site : walk.steps)
        CheckStep(site, findings);
    for (const RuleSite& site : walk.rules)
        CheckBounds(site.rule->condition, site.path, findings);
    for (const CounterKind& counter : preset.counters)
        CheckCounter(counter, findings);
}

} // namespace ufo
