#include "engine/config/yaml/Scalars.h"
#include "model/preset/Arcs.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/StepType.h"
#include "storage/lint/detail/ScriptWalk.h"
#include "tools/report/detail/FlownPaths.h"
#include "web/bridge/Answers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace ufo {

namespace {

/// Finds what takes part in one round, and where the file says that it is.
class RoundLayout
{
public:
    RoundLayout(const PresetFile& file, int round)
        : m_file(file), m_preset(file.Checked()), m_round(*PlanOf(m_preset, round).rules)
    {
        if (!m_round.IsScripted())
            NoteOpenLaunch(true, true);
        NoteKinds(m_round.lead);
        // A kind's steps may bring further kinds.
        for (std::size_t known = m_preset.disks.size() + 1; known != m_kinds.size();)
        {
            known = m_kinds.size();
            std::ranges::for_each(m_walk.steps, [this](const StepSite& site) { NoteStep(site); });
            for (const std::size_t kind : m_kinds)
            {
                NoteKinds(m_preset.disks[kind].split.into);
                NoteKinds(m_preset.disks[kind].wreck);
            }
        }
    }

    nlohmann::json Handles()
    {
        for (const std::size_t index : m_launchers)
        {
            const Launcher& one = m_preset.launchers[index];
            m_handles.push_back({{"kind", "launcher"},
                                 {"owner", one.id},
                                 {"x", Span(one.x)},
                                 {"y", Span(one.y)},
                                 {"angle", Span(one.angleDegrees)}});
        }
        for (const Pick& pick : m_round.obstacles)
        {
            const ObstacleKind& one = m_preset.obstacles[pick.index];
            m_handles.push_back({{"kind", "obstacle"},
                                 {"owner", one.id},
                                 {"x", Span({one.place.x, one.place.x})},
                                 {"y", Span({one.place.y, one.place.y})}});
        }
        for (const StepSite& site : m_walk.steps)
        {
            if (TakesPart(site))
                AddHandlesOf(site);
        }
        return m_handles;
    }

    const std::set<std::size_t>& Launchers() const { return m_launchers; }

private:
    static nlohmann::json Span(Range range) { return {{"min", range.min}, {"max", range.max}}; }

    bool TakesPart(const StepSite& site) const
    {
        if (site.path[0] == "rounds")
            return &m_preset.rounds[std::stoul(site.path[1])] == &m_round;
        return site.path[0] == "rules" ||
               (site.path[0] == "disks" && std::ranges::any_of(m_kinds, [&](std::size_t kind) {
                    return m_preset.disks[kind].id == site.path[1];
                }));
    }

    void NoteKinds(std::span<const Pick> picks)
    {
        for (const Pick& pick : picks)
            m_kinds.insert(pick.index);
    }

    void NoteOpenLaunch(bool drawsKind, bool drawsLauncher)
    {
        if (drawsKind)
            NoteKinds(m_round.disks);
        for (const Pick& pick : m_round.launchers)
        {
            if (drawsLauncher)
                m_launchers.insert(pick.index);
        }
    }

    void NoteStep(const StepSite& site)
    {
        if (!TakesPart(site))
            return;
        const StepSpec& step = *site.step;
        NoteKinds(PicksOf(step, Takes::Disk));
        NoteKinds(PicksOf(step, Takes::Disks));
        for (const Pick& pick : PicksOf(step, Takes::Launchers))
            m_launchers.insert(pick.index);
        if (step.type->Has(Trait::Launches))
            NoteOpenLaunch(step.Given("disk") == nullptr,
                           !site.script->hasDisk && step.Given("from") == nullptr &&
                               step.Given("at") == nullptr && step.Given("grid") == nullptr);
    }

    void AddHandlesOf(const StepSite& site)
    {
        const StepSpec& step = *site.step;
        const YamlNode& node = NodeAt(*m_file.tree, site.path);
        const std::string owner = site.path[0] == "disks" ? site.path[1] : "";
        const YamlNode* launched = node.Find("disk");
        for (const StepKey& key : step.type->keys)
        {
            const YamlNode* value = node.Find(key.name);
            if (value != nullptr && key.takes == Takes::Place)
                Add("place", owner,
                    launched != nullptr && !launched->text.empty() ? launched->text
                                                                   : std::string(step.type->name),
                    value->Find("x"), value->Find("y"));
            if (value == nullptr || key.takes != Takes::Points)
                continue;
            for (const YamlNode& point : value->children)
            {
                const bool isPair = point.kind == YamlNode::Kind::List;
                Add("waypoint", owner, key.name, isPair ? &point.children.front() : point.Find("x"),
                    isPair ? &point.children.back() : point.Find("y"));
            }
        }
        Add("waypoint", owner, step.type->name, node.Find("x"), node.Find("y"));
    }

    /// Null unless it is a number or a range that stands in this file.
    nlohmann::json CoordinateAt(const YamlNode* node) const
    {
        if (node == nullptr || node->kind == YamlNode::Kind::Map ||
            node->place.file->name != m_file.path.string())
            return nullptr;
        const Location location = node->place.ToLocation();
        const auto numberOf = [](const YamlNode& one) { return ParseNumber(one.text).value_or(0); };
        const bool isRange = !node->children.empty();
        return {{"min", numberOf(isRange ? node->children.front() : *node)},
                {"max", numberOf(isRange ? node->children.back() : *node)},
                {"line", location.line},
                {"column", location.column}};
    }

    void Add(std::string_view kind, const std::string& owner, std::string_view key,
             const YamlNode* x, const YamlNode* y)
    {
        const nlohmann::json point{{"x", CoordinateAt(x)}, {"y", CoordinateAt(y)}};
        // A script or an anchor may be used many times.
        if ((point["x"].is_null() && point["y"].is_null()) || !m_points.insert(point.dump()).second)
            return;
        m_handles.push_back(
            {{"kind", kind}, {"owner", owner}, {"key", key}, {"x", point["x"]}, {"y", point["y"]}});
    }

    const PresetFile& m_file;
    const Preset& m_preset;
    const RoundRules& m_round;
    ScriptWalk m_walk{m_preset};
    std::set<std::size_t> m_kinds;
    std::set<std::size_t> m_launchers;
    std::set<std::string> m_points;
    nlohmann::json m_handles = nlohmann::json::array();
};

nlohmann::json InFractions(const std::vector<Vec2>& metres, const Box& field)
{
    nlohmann::json points = nlohmann::json::array();
    for (const Vec2 point : metres)
        points.push_back({point.x / field.Width(), point.y / field.Height()});
    return points;
}

} // namespace

nlohmann::json LayoutOf(const PresetFile& file, int round, Seed seed)
{
    constexpr int kArcsEach = 3;
    const Preset& preset = file.Checked();
    round = std::min(round, RoundCount(preset));
    RoundLayout layout(file, round);

    nlohmann::json paths = nlohmann::json::array();
    for (const FlownPath& path : FlyPaths(preset, round, seed))
        paths.push_back(InFractions(path.points, preset.world.Bounds()));
    // The few disks that were followed may have left a launcher out.
    Preset alone = preset;
    alone.rounds = {*PlanOf(preset, round).rules};
    for (const std::size_t launcher : layout.Launchers())
    {
        for (const Arc& arc : SampleArcs(alone, launcher, kArcsEach))
            paths.push_back(InFractions(arc.points, preset.world.Bounds()));
    }
    return {{"handles", layout.Handles()}, {"paths", paths}};
}

} // namespace ufo
