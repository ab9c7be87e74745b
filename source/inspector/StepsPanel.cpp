#include "engine/config/Files.h"
#include "inspector/Panels.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/IRunningStep.h"
#include "model/preset/Arcs.h"
#include "model/preset/EventTypes.h"
#include "model/preset/StepType.h"
#include "view/gui/Palette.h"
#include "view/gui/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

const SSAction* FlightOf(const ReadOnlyScene& scene, ObjectId id)
{
    const auto found = std::ranges::find(scene.actions.Running(), id, &SSAction::Target);
    return found != scene.actions.Running().end() ? found->get() : nullptr;
}

/// "marsh.yaml:12"
std::string LineOf(const Mention& mention)
{
    const Place& place = mention.place;
    return place.file == nullptr
               ? ""
               : fmt::format("{}:{}", Utf8Path(place.file->name).filename().string(),
                             place.line + 1);
}

void ListStep(Sheet& sheet, const IRunningStep& step, int depth)
{
    const std::optional<float> left = step.SecondsLeft();
    sheet.Row(fmt::format("{:{}}{}{}", "", 4 * depth, step.Spec().type->name,
                          left ? fmt::format("  {:.1f} s", *left) : ""),
              LineOf(step.Spec().mention),
              step.Spec().steps.empty() ? Theme::kGold : Theme::kPaper);
}

/// Those of rounds, rules and cards that pass the test, in at most so many rows.
void ListScripts(Sheet& sheet, const ReadOnlyScene& scene,
                 const std::function<bool(ObjectId)>& isWanted, int rows)
{
    int count = 0;
    for (const auto* list :
         {&scene.extras.scripts->Running(), &scene.extras.scripts->WaitingToAdd()})
    {
        for (const auto& script : *list)
            VisitSteps(*script, [&](const IRunningStep& step, int depth) {
                if (isWanted(step.DiskId()) && ++count <= rows)
                    ListStep(sheet, step, depth);
            });
    }
    if (count > rows)
        sheet.Note(sheet.Widgets().Say(Text::AndMore, count - rows));
}

void ListCounters(Sheet& sheet, const ReadOnlyScene& scene)
{
    constexpr std::size_t kMostShown = 7;
    const std::vector<CounterKind>& counters = scene.preset.counters;
    if (!counters.empty())
        sheet.Heading(sheet.Widgets().Say(Text::Counters));
    for (std::size_t i = 0; i < std::min(counters.size(), kMostShown); ++i)
        sheet.Row(counters[i].id, std::to_string(scene.extras.counters[i]), Theme::kPaper);
    if (counters.size() > kMostShown)
        sheet.Note(sheet.Widgets().Say(Text::AndMore, counters.size() - kMostShown));
}

} // namespace

void PaintStepsPanel(Sheet& sheet, const ReadOnlyScene& scene, ObjectId id)
{
    Gui& gui = sheet.Widgets();
    sheet.Heading(gui.Say(Text::StepsOf, Tag(id)));
    if (const SSAction* flight = FlightOf(scene, id))
    {
        sheet.Row(flight->Name(), scene.sky.Find(id)->attributes->kind->id, Theme::kPaper);
        VisitSteps(*flight,
                   [&](const IRunningStep& step, int depth) { ListStep(sheet, step, depth + 1); });
        ListScripts(
            sheet, scene, [id](ObjectId disk) { return disk == id; }, 4);
    }
    else
        sheet.Note(gui.Say(id == ObjectId::None ? Text::ClickForSteps : Text::NotInSky));

    sheet.Heading(gui.Say(Text::OtherSteps));
    ListScripts(
        sheet, scene, [&](ObjectId disk) { return disk != id || scene.sky.Find(id) == nullptr; },
        4);
    ListCounters(sheet, scene);

    sheet.Heading(gui.Say(Text::RulesFired));
    for (const FiredRule& fired : scene.extras.firedRules)
    {
        if (fired.rule != nullptr)
            sheet.Row(fmt::format("{}  {} {}", fired.tick, TypeOf(fired.rule->when).name,
                                  Tag(fired.disk)),
                      LineOf(fired.rule->mention),
                      scene.state.tick - fired.tick < kTicksPerSecond / 2 ? Theme::kGold
                                                                          : Theme::kPaper);
    }
}

std::vector<Vec2> PathAheadOf(const ReadOnlyScene& scene, const GameObject& disk)
{
    std::vector<Vec2> path;
    float seconds = 2;
    if (const SSAction* flight = FlightOf(scene, disk.id))
        VisitSteps(*flight, [&](const IRunningStep& step, int /*depth*/) {
            if (path.empty())
                path = step.PathAhead();
            seconds = std::min(seconds, step.SecondsLeft().value_or(seconds));
        });
    if (!path.empty())
        return path;

    // It coasts until the next step's turn.
    constexpr int kPoints = 24;
    const Vec2 pull =
        PullOn(scene.preset, *scene.state.round.plan.rules, disk.motion->gravityFactor);
    for (int i = 0; i <= kPoints; ++i)
    {
        const float time = seconds * static_cast<float>(i) / kPoints;
        path.push_back(disk.Position() + (disk.motion->velocity + pull * (time / 2)) * time);
    }
    return path;
}

} // namespace ufo
