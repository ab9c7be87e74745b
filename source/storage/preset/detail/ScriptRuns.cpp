#include "storage/preset/detail/ScriptRuns.h"

#include "engine/Unicode.h"
#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/ValueReader.h"
#include "storage/keys/PresetKeys.h"

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

using Kind = YamlNode::Kind;

constexpr std::size_t kDeepestRun = 11;
constexpr std::size_t kDeepestNode = 64;

bool IsRun(const YamlNode& step)
{
    const YamlNode* verb = step.Find("do") != nullptr ? step.Find("do") : step.Find("effect");
    return verb != nullptr && Folded(verb->text) == "run";
}

/// The name that follows a `$`. It cannot begin with a digit, so a price is none.
std::string_view NameAt(std::string_view text)
{
    const auto isOfName = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    };
    const std::string_view name = text.substr(
        0, static_cast<std::size_t>(std::ranges::find_if_not(text, isOfName) - text.begin()));
    return name.find_first_of("0123456789") == 0 ? "" : name;
}

/// Fills in the blanks of one run of a script.
class Filler
{
public:
    Filler(const YamlNode& run, const YamlNode& with, CopyBudget& budget, Diagnostics& diagnostics)
        : m_run(run), m_with(with), m_budget(budget), m_diagnostics(diagnostics)
    {}

    void Fill(YamlNode& node)
    {
        for (YamlNode& child : node.children)
            Fill(child);
        if (node.kind != Kind::Scalar || node.text.find('$') == std::string::npos)
            return;
        const std::string name = node.text.substr(1);
        if (node.text.front() == '$' &&
            (m_with.Find(name) != nullptr || (!name.empty() && NameAt(name) == name)))
            FillWhole(node, name);
        else
            FillText(node);
    }

    void RefuseUnused() const
    {
        for (const YamlNode& value : m_with.children)
        {
            if (m_used.contains(Folded(value.key)))
                continue;
            const auto slip = CommaSlipIn(value);
            AddError(m_diagnostics, value.Heading(),
                     slip ? slip->cause : Tr("the script has no '${}'", value.key),
                     slip             ? slip->mend
                     : m_used.empty() ? "remove it"
                                      : Suggest(value.key, Ids(m_used.begin(), m_used.end())));
        }
    }

private:
    void FillWhole(YamlNode& node, const std::string& name)
    {
        m_used.insert(Folded(name));
        const YamlNode* value = m_with.Find(name);
        // The slip is what lost it, and RefuseUnused tells of that.
        if (value == nullptr && std::ranges::any_of(m_with.children, [](const YamlNode& entry) {
                return CommaSlipIn(entry).has_value();
            }))
            return;
        if (value == nullptr)
            return AddError(m_diagnostics, m_run.place,
                            Tr("this run gives nothing for the script's '${}'", name),
                            Tr("add '{}: ...' under 'with'", name));
        YamlNode filled = m_budget.Copy(*value, m_run.place, m_diagnostics);
        filled.isFilledIn = true;
        filled.key = node.key;
        filled.keyPlace = node.keyPlace;
        node = std::move(filled);
    }

    void FillText(YamlNode& node)
    {
        for (std::size_t at = node.text.find('$'); at != std::string::npos;
             at = node.text.find('$', at))
        {
            const std::string name(NameAt(std::string_view(node.text).substr(at + 1)));
            const YamlNode* value = m_with.Find(name);
            if (value != nullptr && value->Find(node.key) != nullptr)
                value = value->Find(node.key); // The same language of a text in two.
            m_budget.SpendOnText(node.text.size() + (value != nullptr ? value->text.size() : 0),
                                 m_run.place, m_diagnostics);
            if (value == nullptr)
            {
                ++at;
                continue;
            }
            m_used.insert(Folded(name));
            if (value->kind != Kind::Scalar)
                AddError(m_diagnostics, value->place,
                         Tr("'${}' stands inside a text, so it takes one plain value", name),
                         "write a word or a number");
            node.text.replace(at, name.size() + 1, value->text);
            at += value->text.size();
        }
    }

    const YamlNode& m_run;
    const YamlNode& m_with;
    CopyBudget& m_budget;
    Diagnostics& m_diagnostics;
    std::set<std::string> m_used;
};

class Expander
{
public:
    Expander(YamlNode& scripts, CopyBudget& budget, Diagnostics& diagnostics)
        : m_scripts(scripts), m_budget(budget), m_diagnostics(diagnostics)
    {
        for (const YamlNode& script : scripts.children)
            m_ids.push_back(script.key);
    }

    void Expand(YamlNode& node, const YamlNode* owner = nullptr, std::size_t depth = 0)
    {
        if (depth > kDeepestNode)
            return AddError(m_diagnostics, node.place,
                            "with their scripts, these steps lie too deep inside each other",
                            "move some into a rule");
        for (YamlNode& child : node.children)
            Expand(child, &node, depth + 1);
        if (node.kind != Kind::List)
            return;
        // A whole flight, or all that a rule does, needs no `sequence` around it.
        const bool isAll =
            node.children.size() == 1 &&
            (Folded(node.key) == "flight" || (owner != nullptr && owner->Find("when") != nullptr));
        for (YamlNode& step : node.children)
        {
            std::optional<YamlNode> steps = IsRun(step) ? StepsOf(step, depth) : std::nullopt;
            if (steps && isAll && step.Find("if") == nullptr)
                return void(node.children = std::move(steps->children));
            if (steps)
                step = AsOneStep(step, std::move(*steps));
        }
    }

private:
    std::optional<YamlNode> StepsOf(const YamlNode& run, std::size_t depth)
    {
        YamlNode* script = ScriptOf(run);
        const YamlNode* with = run.Find("with");
        if (script == nullptr || !HasOnlyItsKeys(run))
            return std::nullopt;
        script->isModel = true;
        YamlNode steps = m_budget.Copy(*script, run.place, m_diagnostics);
        steps.key = "steps";
        const YamlNode nothing{.kind = Kind::Map};
        Filler filler(run, with != nullptr ? *with : nothing, m_budget, m_diagnostics);
        filler.Fill(steps);
        filler.RefuseUnused();
        m_running.push_back(script);
        Expand(steps, nullptr, depth + 2);
        m_running.pop_back();
        return steps;
    }

    YamlNode* ScriptOf(const YamlNode& run)
    {
        const YamlNode* name = run.Find("script");
        if (name == nullptr || m_ids.empty())
        {
            AddError(m_diagnostics, run.place,
                     name == nullptr ? "this 'run' names no 'script'"
                                     : "the preset has no 'scripts' to run",
                     "write { do: run, script: ID }, and at the top 'scripts: { ID: [steps] }'");
            return nullptr;
        }
        const std::optional<std::size_t> index =
            ValueReader("script", m_diagnostics).Choose(*name, m_ids, "script");
        YamlNode* script = index ? &m_scripts.children[*index] : nullptr;
        if (script == nullptr)
            return nullptr;
        if (std::ranges::count(m_running, script) > 0)
            AddError(m_diagnostics, name->place,
                     Tr("script '{}' ends up running itself", script->key),
                     "to do it again and again, use 'do: repeat'");
        else if (m_running.size() == kDeepestRun)
            AddError(m_diagnostics, name->place,
                     Tr("scripts that run scripts pass the limit of {} levels", kDeepestRun),
                     "merge some of them");
        else if (script->kind != Kind::List || script->children.empty())
            AddError(m_diagnostics, script->Heading(),
                     Tr("script '{}' must be a list of steps", script->key),
                     "start each with '- ', or write [{ do: ... }]");
        else
            return script;
        return nullptr;
    }

    bool HasOnlyItsKeys(const YamlNode& run)
    {
        const Ids known{"do", "effect", "script", "with", "if"};
        const auto stray = std::ranges::find_if(run.children, [&known](const YamlNode& child) {
            return std::ranges::count(known, Folded(child.key)) == 0 ||
                   (Folded(child.key) == "with" && child.kind != Kind::Map);
        });
        if (stray != run.children.end())
            AddError(m_diagnostics, stray->Heading(),
                     Tr("a 'run' cannot take this '{}'", stray->key),
                     "give the script's values as in 'with: { speed: 3 }'");
        return stray == run.children.end();
    }

    static YamlNode AsOneStep(const YamlNode& run, YamlNode steps)
    {
        const YamlNode* condition = run.Find("if");
        if (steps.children.size() == 1 && condition == nullptr)
            return std::move(steps.children.front());
        YamlNode sequence{.kind = Kind::Map, .place = run.place};
        sequence.children.push_back({.kind = Kind::Scalar,
                                     .place = run.place,
                                     .text = "sequence",
                                     .key = "do",
                                     .keyPlace = run.place});
        sequence.children.push_back(std::move(steps));
        if (condition != nullptr)
            sequence.children.push_back(*condition);
        return sequence;
    }

    YamlNode& m_scripts;
    CopyBudget& m_budget;
    Diagnostics& m_diagnostics;
    Ids m_ids;
    std::vector<const YamlNode*> m_running;
};

} // namespace

std::vector<YamlNode> ExpandRuns(YamlNode& root, CopyBudget& budget, Diagnostics& diagnostics)
{
    YamlNode scripts;
    if (YamlNode* found = root.Find("scripts"))
    {
        scripts = std::move(*found);
        root.children.erase(root.children.begin() + (found - root.children.data()));
    }
    if (scripts.kind == Kind::List || scripts.kind == Kind::Scalar ||
        scripts.children.size() > kMostEntries)
    {
        AddError(diagnostics, scripts.Heading(),
                 Tr("'scripts' must be a map of up to {} ids", kMostEntries),
                 "start each with 'id:', and no dash");
        return {};
    }
    Expander(scripts, budget, diagnostics).Expand(root);
    std::erase_if(scripts.children, [](const YamlNode& script) { return script.isModel; });
    return scripts.children;
}

} // namespace ufo
