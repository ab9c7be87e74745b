#include "engine/config/Translation.h"
#include "model/preset/EventTypes.h"
#include "model/preset/StepType.h"
#include "storage/lint/detail/ScriptChecks.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

class ScriptWarner
{
public:
    ScriptWarner(const Preset& preset, const ScriptWalk& walk, std::vector<Finding>& findings)
        : m_preset(preset), m_walk(walk), m_findings(findings)
    {}

    void CheckAll()
    {
        for (const RuleSite& site : m_walk.rules)
            CheckRule(site);
        for (const ScriptSite& site : m_walk.scripts)
            CheckScript(site);
        for (const StepSite& site : m_walk.steps)
            CheckStep(site);
        for (std::size_t i = 0; i < m_preset.rounds.size(); ++i)
            CheckEnding(i);
        for (std::size_t i = 0; i < m_preset.counters.size(); ++i)
            CheckCounter(i);
    }

private:
    void Warn(KeyPath path, std::string cause, std::string fix)
    {
        m_findings.push_back({std::move(path), std::move(cause), std::move(fix), true});
    }

    /// Of the rounds in which the rule holds.
    template <typename Test>
    bool AnyRoundOf(const RuleSite& site, Test test) const
    {
        return site.owner == RuleOwner::Round ? test(m_preset.rounds[site.ownerIndex])
                                              : std::ranges::any_of(m_preset.rounds, test);
    }

    bool AnyDiskOf(const RuleSite& site, bool (*test)(const DiskKind&)) const
    {
        for (std::size_t i = 0; i < m_preset.disks.size(); ++i)
        {
            if (site.rule->IsOf(i) && (site.owner != RuleOwner::Disk || site.ownerIndex == i) &&
                test(m_preset.disks[i]))
                return true;
        }
        return false;
    }

    /// Empty if the preset has all that the rule needs to fire.
    std::string_view Lacking(const RuleSite& site) const
    {
        const Rule& rule = *site.rule;
        if (rule.hasOf && rule.of.empty())
            return "a name in 'of'";
        if (site.owner == RuleOwner::Disk && TypeOf(rule.when).subject == Subject::Disk &&
            rule.when != When::Collided && !rule.IsOf(site.ownerIndex))
            return "its own disk in 'of': a disk's rules hear of no other";
        if (rule.when == When::Time &&
            !AnyRoundOf(site, [](const RoundRules& round) { return round.HasClock(); }))
            return "a round's 'seconds'";
        if (rule.when == When::Empty &&
            !AnyRoundOf(site, [](const RoundRules& round) { return round.shells > 0; }))
            return "a round's 'shells'";
        if (rule.when == When::Dented &&
            !AnyDiskOf(site, [](const DiskKind& disk) { return disk.armour > 0; }))
            return "a disk's 'armour'";
        if (rule.when == When::Collided && m_preset.world.motion == MotionMode::Kinematic)
            return "'world.motion: physics'";
        if (rule.when == When::Played && m_preset.cards.empty())
            return "'cards'";
        if (rule.when == When::Counter && !m_walk.Has(Trait::ChangesCounter))
            return "a 'count' step";
        return LackingOfDisks(site);
    }

    std::string_view LackingOfDisks(const RuleSite& site) const
    {
        const Rule& rule = *site.rule;
        const bool isHarmedElse = m_walk.Has(Trait::StrikesSeveral) || m_walk.Has(Trait::Chains) ||
                                  std::ranges::any_of(m_preset.disks, [](const DiskKind& disk) {
                                      return disk.burstMetres > 0 || disk.ramHits > 0;
                                  });
        if (rule.when == When::Touched &&
            !AnyDiskOf(site, [](const DiskKind& disk) { return disk.shot == ShotEffect::Touch; }))
            return "a disk that has 'shot: touch'";
        if ((rule.when == When::Hit || rule.when == When::Dented) &&
            (rule.hasWithin || !isHarmedElse) &&
            !AnyDiskOf(site, [](const DiskKind& disk) { return disk.shot == ShotEffect::Hit; }))
            return rule.hasWithin ? "a disk that has 'shot: hit'"
                                  : "a disk that has 'shot: hit', or a 'hurt' step";
        if (rule.when == When::Collided && !CanCollide(site))
            return "two disks that can meet: neither with 'body: none', and not both 'fixed'";
        return {};
    }

    bool CanCollide(const RuleSite& site) const
    {
        const Rule& rule = *site.rule;
        const bool isOwn = site.owner == RuleOwner::Disk;
        std::set<Body> ones;
        std::set<Body> others;
        for (std::size_t i = 0; i < m_preset.disks.size(); ++i)
        {
            if (isOwn ? i == site.ownerIndex : rule.IsOf(i))
                ones.insert(m_preset.disks[i].body);
            if (rule.IsWith(i) && (!isOwn || rule.IsOf(i)))
                others.insert(m_preset.disks[i].body);
        }
        ones.erase(Body::None);
        others.erase(Body::None);
        const std::set fixed{Body::Fixed};
        return !ones.empty() && !others.empty() && (ones != fixed || others != fixed);
    }

    void CheckRule(const RuleSite& site)
    {
        if (const std::string_view needed = Lacking(site); !needed.empty())
            Warn(site.path, Tr("this rule never fires without {}", Translated(needed)),
                 "add that, or remove the rule");
        CheckCondition(site.rule->condition, site.path);
    }

    void CheckCondition(const Condition& condition, const KeyPath& path)
    {
        if (!condition.isGiven)
            return;
        const CounterKind& counter = m_preset.counters[condition.counter.front().index];
        if ((condition.min.IsNumber() && condition.min.number > counter.max) ||
            (condition.max.IsNumber() && condition.max.number < counter.min))
            Warn(Below(path, "if"), Tr("this never holds within the bounds of '{}'", counter.id),
                 "change it, or the counter's 'min' or 'max'");
    }

    void CheckScript(const ScriptSite& site)
    {
        const std::vector<StepSpec>& steps = *site.steps;
        const auto endless = std::ranges::find(steps, Duration::Endless, &StepSpec::LeastDuration);
        if (site.home != ScriptHome::Card && steps.end() - endless > 1)
            Warn(Below(site.path, static_cast<std::size_t>(endless - steps.begin()) + 1),
                 "this step is never reached: the one before it goes on for ever",
                 "give that 'repeat' its 'times', or put the two under 'together'");
    }

    void CheckStep(const StepSite& site)
    {
        const Rule* rule = site.script->rule;
        const bool isOnSelf =
            site.step->Given("on") == nullptr || RoleIn(*site.step->Given("on")) == Role::Self;
        if (site.step->type->scope == StepScope::Disk && isOnSelf && rule != nullptr &&
            (rule->when == When::Hit || rule->when == When::Escaped))
            Warn(site.path,
                 Tr("'{}' does nothing here: the disk is gone already", site.step->type->name),
                 "give the disk 'armour' and use 'when: dented', or 'launch' another");
        CheckCondition(site.step->condition, site.path);
        CheckText(site);
        if (site.step->type->Has(Trait::Launches) && site.script->home == ScriptHome::Round)
            CheckLaunch(site, m_preset.rounds[std::stoul(site.path[1])]);
    }

    void CheckText(const StepSite& site)
    {
        const std::string text = site.step->text.english + site.step->text.chinese;
        if (std::ranges::any_of(text, [](unsigned char letter) { return letter < ' '; }))
            Warn(Below(site.path, "text"),
                 "this text has a line break or a code that cannot be shown",
                 R"(between double quotes, write \\ for each \ that is to be seen)");
        else if (text.empty() && site.step->Given("text") != nullptr)
            Warn(Below(site.path, "text"), "this text is empty",
                 "write one, or a space to show none");
    }

    void CheckLaunch(const StepSite& site, const RoundRules& round)
    {
        const auto picksOf = [&site](Takes takes, std::span<const Pick> ofRound) {
            const std::span<const Pick> own = PicksOf(*site.step, takes);
            return own.empty() ? ofRound : own;
        };
        const auto isInert = [this](const Pick& disk) {
            return m_preset.disks[disk.index].flight.empty() &&
                   m_preset.disks[disk.index].rules.empty();
        };
        const auto isAtSide = [this](const Pick& launcher) {
            const Range x = m_preset.launchers[launcher.index].x;
            return x.max <= 0 || x.min >= 1;
        };
        if (site.step->Given("at") != nullptr || site.step->Given("grid") != nullptr)
            return;
        if (round.speed.max == 0 && site.step->Given("speed") == nullptr &&
            std::ranges::all_of(picksOf(Takes::Disks, round.disks), isInert) &&
            std::ranges::all_of(picksOf(Takes::Launchers, round.launchers), isAtSide))
            Warn(site.path, "these disks start beside the field with no speed, and are never seen",
                 "give the step or the round a 'speed', or the disk a 'flight'");
    }

    void CheckEnding(std::size_t index)
    {
        const RoundRules& round = m_preset.rounds[index];
        if (LeastDurationOf(round.steps) == Duration::Endless && !round.HasClock() &&
            !m_walk.Has(Trait::PassesRound) && !m_walk.Has(Trait::EndsGame))
            Warn({"rounds", std::to_string(index), "steps"},
                 "these steps go on for ever, and nothing ends the round",
                 "add 'times' or 'seconds', or a rule with 'pass', 'win' or 'lose'");
    }

    void CheckCounter(std::size_t index)
    {
        const CounterKind& counter = m_preset.counters[index];
        const auto watches = [index](const Condition& condition) {
            return std::ranges::any_of(
                std::array{&condition.counter, &condition.min.counter, &condition.max.counter},
                [index](const std::vector<Pick>* named) {
                    return !named->empty() && named->front().index == index;
                });
        };
        if (!counter.IsShown() && !m_walk.Names(Takes::Counter, index) &&
            std::ranges::none_of(
                m_walk.steps,
                [&](const StepSite& site) { return watches(site.step->condition); }) &&
            std::ranges::none_of(
                m_walk.rules, [&](const RuleSite& site) { return watches(site.rule->condition); }))
            Warn({"counters", counter.id}, Tr("counter '{}' is unused", counter.id),
                 "change it with a 'count' step, or remove it");
    }

    const Preset& m_preset;
    const ScriptWalk& m_walk;
    std::vector<Finding>& m_findings;
};

} // namespace

void AddScriptWarnings(const Preset& preset, const ScriptWalk& walk, std::vector<Finding>& findings)
{
    ScriptWarner(preset, walk, findings).CheckAll();

    std::size_t shown = 0;
    for (const CounterKind& counter : preset.counters)
    {
        if (counter.IsShown() && ++shown > CounterKind::kMostShown)
            findings.push_back({{"counters", counter.id},
                                Tr("'{}' will not show: the HUD has room for {} counters",
                                   counter.id, CounterKind::kMostShown),
                                "take the label and the icon off some"});
    }
}

} // namespace ufo
