#include "web/bridge/PresetLines.h"

#include "engine/config/Files.h"
#include "engine/config/yaml/YamlLoader.h"
#include "model/extras/ExtrasState.h"
#include "model/extras/IRunningStep.h"
#include "storage/preset/PresetReader.h"

namespace ufo {

LiveLines LiveLinesOf(const ReadOnlyScene& scene, const std::string& file, ObjectId disk)
{
    LiveLines lines;
    const auto add = [&file](std::set<int>& set, const Place& place) {
        if (place.file != nullptr && place.file->name == file)
            set.insert(place.line + 1);
    };
    for (const SSActionManager* manager : {&scene.actions, scene.extras.scripts})
    {
        if (manager == nullptr)
            continue;
        for (const auto& action : manager->Running())
            VisitSteps(*action, [&](const IRunningStep& step, int /*depth*/) {
                if (disk == ObjectId::None || step.DiskId() == disk)
                    add(step.Spec().steps.empty() ? lines.running : lines.holding,
                        step.Spec().mention.place);
            });
    }
    for (const FiredRule& fired : scene.extras.firedRules)
    {
        if (fired.rule != nullptr && scene.state.tick - fired.tick < kTicksPerSecond / 2)
            add(lines.holding, fired.rule->mention.place);
    }
    return lines;
}

std::optional<int> LineOfKind(const DiskKind& kind, const std::string& file)
{
    Diagnostics toldAlready;
    const YamlNode root = LoadYaml(ReadFile(Utf8Path(file)), file, kMostPresetNodes, toldAlready);
    const YamlNode* kinds = root.Find("disks");
    const YamlNode* found = kinds != nullptr ? kinds->Find(kind.id) : nullptr;
    return found != nullptr ? std::optional(found->Heading().line + 1) : std::nullopt;
}

} // namespace ufo
