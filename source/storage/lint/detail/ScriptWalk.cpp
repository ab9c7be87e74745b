#include "storage/lint/detail/ScriptWalk.h"

namespace ufo {

KeyPath Below(KeyPath path, std::string_view key)
{
    path.emplace_back(key);
    return path;
}

KeyPath Below(const KeyPath& path, std::size_t place)
{
    return Below(path, std::to_string(place));
}

std::span<const Pick> PicksOf(const StepSpec& step, Takes takes)
{
    const auto key = std::ranges::find(step.type->keys, takes, &StepKey::takes);
    return key != step.type->keys.end() ? step[*key].picks : std::span<const Pick>();
}

const StepKey* KeyWithRole(const StepSpec& step, Role role)
{
    const auto found = std::ranges::find_if(step.type->keys, [&](const StepKey& key) {
        return (key.takes == Takes::Place || key.takes == Takes::Whom) && RoleIn(step[key]) == role;
    });
    return found != step.type->keys.end() ? &*found : nullptr;
}

ScriptWalk::ScriptWalk(const Preset& preset)
{
    for (std::size_t i = 0; i < preset.disks.size(); ++i)
    {
        const KeyPath path{"disks", preset.disks[i].id};
        scripts.push_back(
            {&preset.disks[i].flight, Below(path, "flight"), ScriptHome::Flight, nullptr, true});
        AddRules(preset.disks[i].rules, path, RuleOwner::Disk, i);
    }
    for (std::size_t i = 0; i < preset.rounds.size(); ++i)
    {
        const KeyPath path{"rounds", std::to_string(i)};
        scripts.push_back({&preset.rounds[i].steps, Below(path, "steps"), ScriptHome::Round});
        AddRules(preset.rounds[i].rules, path, RuleOwner::Round, i);
    }
    for (std::size_t i = 0; i < preset.cards.size(); ++i)
    {
        const KeyPath path{"cards", preset.cards[i].id};
        scripts.push_back({&preset.cards[i].effects, Below(path, "effects"), ScriptHome::Card});
        AddRules(preset.cards[i].rules, path, RuleOwner::Card, i);
    }
    AddRules(preset.rules, {}, RuleOwner::Game, 0);

    for (const ScriptSite& script : scripts)
        AddSteps(*script.steps, script.path, script, 1);
}

bool ScriptWalk::Names(Takes takes, std::size_t index) const
{
    return m_named.contains({takes, index});
}

void ScriptWalk::AddRules(const std::vector<Rule>& list, const KeyPath& ownerPath, RuleOwner owner,
                          std::size_t index)
{
    for (std::size_t i = 0; i < list.size(); ++i)
    {
        const Rule& rule = list[i];
        const KeyPath path = Below(Below(ownerPath, "rules"), i);
        rules.push_back({&rule, path, owner, index});
        scripts.push_back({&rule.steps, Below(path, "steps"), ScriptHome::Rule, &rule,
                           owner == RuleOwner::Disk || TypeOf(rule.when).subject == Subject::Disk});
    }
}

void ScriptWalk::AddSteps(const std::vector<StepSpec>& list, const KeyPath& path,
                          const ScriptSite& script, int depth)
{
    for (std::size_t i = 0; i < list.size(); ++i)
    {
        const StepSpec& step = list[i];
        steps.push_back({&step, Below(path, i), &script, depth});
        m_traits.insert(step.type->traits.begin(), step.type->traits.end());
        NoteNames(step.type->keys, step.arguments);
        AddSteps(step.steps, Below(Below(path, i), "steps"), script, depth + 1);
    }
}

void ScriptWalk::NoteNames(std::span<const StepKey> keys, std::span<const StepArgument> arguments)
{
    for (std::size_t i = 0; i < arguments.size(); ++i)
    {
        const bool isNumber = keys[i].takes == Takes::Number || keys[i].takes == Takes::Range;
        for (const Pick& pick : arguments[i].picks)
            m_named.insert({isNumber ? Takes::Counter : keys[i].takes, pick.index});
        NoteNames(keys[i].Parts(), arguments[i].parts);
    }
}

} // namespace ufo
