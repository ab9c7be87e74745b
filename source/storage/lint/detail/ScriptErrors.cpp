#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "model/preset/EventTypes.h"
#include "model/preset/SoundNames.h"
#include "model/preset/StepType.h"
#include "storage/lint/detail/ScriptChecks.h"

#include <algorithm>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace ufo {

namespace {

void CheckBounds(const Condition& condition, const KeyPath& owner, std::vector<Finding>& findings)
{
    if (condition.min.IsNumber() && condition.max.IsNumber() &&
        condition.min.number > condition.max.number)
        findings.push_back(
            {Below(owner, "if"), "the min of 'if' is greater than its max, so it never holds",
             Tr("write min: {}, max: {}", condition.max.number, condition.min.number)});
}

std::optional<StepFault> FaultOfPlace(const StepSite& site)
{
    // With more, a replay's copy of the preset would pass the limit on nesting.
    constexpr int kDeepest = 11;
    const StepType& type = *site.step->type;
    const ScriptSite& script = *site.script;

    if (site.depth == kDeepest + 1)
        return {{{},
                 Tr("steps inside steps pass the limit of {} levels", kDeepest),
                 "move some into a rule, or into another disk's flight"}};
    if (type.scope == StepScope::Flight && script.home != ScriptHome::Flight)
        return {{{},
                 Tr("'{}' may stand only in a disk's flight", type.name),
                 "move it there; a rule can make its disk 'become' a kind with that flight"}};
    if (type.scope == StepScope::Round && script.home != ScriptHome::Round)
        return {{{}, Tr("'{}' may stand only in a round's own steps", type.name), "move it there"}};
    if (type.scope == StepScope::Disk && !script.hasDisk && site.step->Given("on") == nullptr)
        return {
            {{},
             Tr("'{}' acts on a disk, and {} none", type.name,
                script.rule != nullptr ? Tr("'when: {}' concerns", TypeOf(script.rule->when).name)
                                       : Tr("these steps concern")),
             std::ranges::count(type.keys, kOn.name, &StepKey::name) > 0
                 ? "move it into the disk's own flight or rules, or say which with 'on'"
                 : "move it into the disk's own flight or rules"}};
    return std::nullopt;
}

std::optional<StepFault> FaultOfRoles(const StepSite& site)
{
    const Rule* rule = site.script->rule;
    if (const StepKey* key = KeyWithRole(*site.step, Role::Other);
        key != nullptr && (rule == nullptr || rule->when != When::Collided))
        return {{key->name, "there is no 'other' outside a collision",
                 "move the step into a rule with 'when: collided', or name a kind of disk"}};
    for (const Role role : {Role::Self, Role::Parent})
    {
        if (const StepKey* key = KeyWithRole(*site.step, role);
            key != nullptr && !site.script->hasDisk)
            return {{key->name,
                     Tr("there is no '{}' here, since these steps concern no disk",
                        kRoleWords.at(static_cast<std::size_t>(role))),
                     "move the step into a disk's own flight or rules, or name a kind of disk"}};
    }
    return std::nullopt;
}

std::optional<StepFault> FaultOfSound(const StepSpec& step, const std::vector<std::string>& names)
{
    const auto key = std::ranges::find(step.type->keys, Takes::Sound, &StepKey::takes);
    if (key == step.type->keys.end() || std::ranges::binary_search(names, Folded(step[*key].name)))
        return std::nullopt;
    return {{key->name, Tr("unknown sound '{}'", step[*key].name),
             Tr("give it a file under 'sounds', or {}", Suggest(step[*key].name, names))}};
}

/// In order.
std::vector<std::string> SoundNamesOf(const Preset& preset)
{
    std::set<std::string> names(kSoundNames.begin(), kSoundNames.end());
    for (const auto& [name, played] : preset.sounds)
        names.insert(name);
    for (const DiskKind& disk : preset.disks)
    {
        for (const auto& [name, played] : disk.sounds)
            names.insert(name);
    }
    return {names.begin(), names.end()};
}

void CheckStep(const StepSite& site, const std::vector<std::string>& sounds,
               std::vector<Finding>& findings)
{
    const StepSpec& step = *site.step;
    CheckBounds(step.condition, site.path, findings);
    std::optional<StepFault> fault = FaultOfPlace(site);
    if (!fault)
        fault = FaultOfRoles(site);
    if (!fault)
        fault = FaultOfSound(step, sounds);
    if (!fault && step.type->check != nullptr)
        fault = step.type->check(step);
    if (fault)
        findings.push_back({Below(site.path, fault->key), fault->cause, fault->mend});
}

void CheckLaunchers(const Preset& preset, const StepSite& site, std::vector<Finding>& findings)
{
    const StepSpec& step = *site.step;
    const Rule* rule = site.script->rule;
    const bool hasParent = site.script->hasDisk && (rule == nullptr || rule->when != When::Escaped);
    if (!step.type->Has(Trait::Launches) || hasParent || step.Given("at") != nullptr ||
        step.Given("grid") != nullptr || step.Given("from") != nullptr)
        return;
    const bool isOfRound = site.path.front() == "rounds";
    const auto rounds = isOfRound ? std::span(preset.rounds).subspan(std::stoul(site.path[1]), 1)
                                  : std::span(preset.rounds);
    const auto hasNone = [&preset](const RoundRules& round) {
        return std::ranges::all_of(round.launchers, [&preset](const Pick& pick) {
            return preset.launchers[pick.index].weight == 0;
        });
    };
    if (std::ranges::any_of(rounds, hasNone))
        findings.push_back({site.path,
                            "this step does not say where, and the round has no launcher",
                            "add 'at: { x: 0.5, y: 0.5 }', or a launcher whose weight is above 0"});
}

/// Box2D cannot work with less.
void CheckBody(const DiskKind& disk, std::vector<Finding>& findings)
{
    if (disk.heightMetres > 0 && disk.heightMetres < 0.05F)
        findings.push_back(
            {{"disks", disk.id, "height"}, "a box cannot be so thin", "write 0.05 or more"});
    if (disk.massKilograms > 0 && disk.massKilograms < 0.001F)
        findings.push_back(
            {{"disks", disk.id, "mass"}, "a disk cannot be so light", "write 0.001 or more"});
}

void CheckCounter(const CounterKind& counter, std::vector<Finding>& findings)
{
    if (counter.min > counter.max)
        findings.push_back({{"counters", counter.id, "min"},
                            Tr("the min of '{}' is greater than its max", counter.id),
                            "swap the two"});
    else if (counter.start < counter.min || counter.start > counter.max)
        findings.push_back(
            {{"counters", counter.id, "start"},
             Tr("'{}' starts at {}, outside its own bounds", counter.id, counter.start),
             Tr("write 'start: {}', or move the bound",
                std::clamp(counter.start, counter.min, counter.max))});
}

} // namespace

void AddScriptErrors(const Preset& preset, std::vector<Finding>& findings)
{
    const ScriptWalk walk(preset);
    const std::vector<std::string> sounds = SoundNamesOf(preset);
    for (const StepSite& site : walk.steps)
    {
        CheckStep(site, sounds, findings);
        CheckLaunchers(preset, site, findings);
    }
    for (const DiskKind& disk : preset.disks)
        CheckBody(disk, findings);
    for (const RuleSite& site : walk.rules)
        CheckBounds(site.rule->condition, site.path, findings);
    for (const CounterKind& counter : preset.counters)
        CheckCounter(counter, findings);
}

} // namespace ufo
