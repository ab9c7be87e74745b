#pragma once

#include "engine/NonCopyable.h"
#include "model/preset/EventTypes.h"
#include "model/preset/Preset.h"
#include "model/preset/StepPlaces.h"
#include "model/preset/StepType.h"

#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

/// The keys, ids and list places from the top of a preset down to something in it.
using KeyPath = std::vector<std::string>;

KeyPath Below(KeyPath path, std::string_view key);
KeyPath Below(const KeyPath& path, std::size_t place);

/// What a list of steps belongs to.
enum class ScriptHome
{
    Flight,
    Round,
    Card,
    Rule
};

struct RuleSite
{
    const Rule* rule = nullptr;
    KeyPath path;
    RuleOwner owner = RuleOwner::Game;
    std::size_t ownerIndex = 0;
};

/// A list of steps that stands inside no step.
struct ScriptSite
{
    const std::vector<StepSpec>* steps = nullptr;
    KeyPath path;
    ScriptHome home = ScriptHome::Rule;
    const Rule* rule = nullptr;
    bool hasDisk = false;
};

struct StepSite
{
    const StepSpec* step = nullptr;
    KeyPath path;
    const ScriptSite* script = nullptr;
    int depth = 1;
};

/// What the step names, by its key that takes such entries.
std::span<const Pick> PicksOf(const StepSpec& step, Takes takes);

/// The first of its keys that says `self`, `other`, or whichever that is. Null if none does.
const StepKey* KeyWithRole(const StepSpec& step, Role role);

/// Every rule, list of steps and step of a preset, with where each stands.
struct ScriptWalk : NonCopyable
{
    explicit ScriptWalk(const Preset& preset);

    /// Whether any step has the trait.
    bool Has(Trait trait) const { return m_traits.contains(trait); }
    /// Whether a step names that entry, by a key that takes such entries.
    bool Names(Takes takes, std::size_t index) const;

    std::vector<RuleSite> rules;
    std::vector<ScriptSite> scripts;
    std::vector<StepSite> steps;

private:
    void AddRules(const std::vector<Rule>& list, const KeyPath& ownerPath, RuleOwner owner,
                  std::size_t index);
    void AddSteps(const std::vector<StepSpec>& list, const KeyPath& path, const ScriptSite& script,
                  int depth);

    void NoteNames(std::span<const StepKey> keys, std::span<const StepArgument> arguments);

    std::set<Trait> m_traits;
    std::set<std::pair<Takes, std::size_t>> m_named;
};

} // namespace ufo
