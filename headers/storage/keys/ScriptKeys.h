#pragma once

#include "engine/config/Key.h"
#include "model/preset/EventTypes.h"
#include "model/preset/Preset.h"
#include "model/preset/StepType.h"

#include <cstddef>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace ufo {

/// The part of PresetKeys that is about steps, rules and counters.
class ScriptKeys
{
public:
    /// Steps name the preset's disks, launchers and counters.
    ScriptKeys(const Preset& preset, StepCatalogue catalogue)
        : m_preset(&preset), m_catalogue(catalogue)
    {}

    /// They also describe `run`, which has been replaced by its script before any step is read.
    ScriptKeys WithRun() const;

    /// It is written only if it has steps.
    Key Steps(std::string_view name, std::vector<StepSpec>& steps, std::string_view help) const;
    /// The same for a card, where `effect` is the spelling of `do` that is written.
    Key Effects(std::vector<StepSpec>& steps) const;
    Key Rules(std::vector<Rule>& rules, std::string_view help) const;
    static Keys CounterKeys(CounterKind& counter);

private:
    Keys StepKeys(StepSpec& spec, std::string_view spelling, std::string_view otherSpelling) const;
    Keys ArgumentKeys(StepSpec& spec, std::span<const StepKey> declared,
                      std::vector<StepArgument>& arguments) const;
    Field FieldOf(StepSpec& spec, const StepKey& key, StepArgument& argument) const;
    Field OrCounted(std::variant<NumberField, RangeField, PickField> plain,
                    StepArgument& argument) const;
    Keys PartKeys(StepSpec& spec, const StepKey& key, StepArgument& argument) const;
    PickField RoleOrDisk(const StepKey& key, StepArgument& argument) const;
    Keys RuleKeys(Rule& rule) const;
    Keys SubjectKeys(Rule& rule) const;
    Keys DetailKeys(Rule& rule) const;
    Key If(Condition& condition) const;

    const Preset* m_preset;
    StepCatalogue m_catalogue;
    bool m_hasRun = false;
};

} // namespace ufo
