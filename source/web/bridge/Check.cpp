#include "app/Library.h"
#include "engine/config/Files.h"
#include "engine/config/KeyBinding.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/platform/Folders.h"
#include "tools/HeadlessGame.h"
#include "web/bridge/Answers.h"

#include <nlohmann/json.hpp>

namespace ufo {

namespace {

nlohmann::json ProblemOf(const Diagnostic& one, const std::string& path)
{
    const bool isOwn = one.location.file == path;
    return {{"severity", one.severity == Severity::Error ? "error" : "warning"},
            {"line", isOwn ? one.location.line : 0},
            {"column", isOwn ? one.location.column : 0},
            {"cause", isOwn || one.location.line == 0 ? one.cause : one.ShortHeadline()},
            {"mend", one.mend}};
}

nlohmann::json OutlineOf(const Preset& preset)
{
    std::vector<bool> areScripted;
    areScripted.reserve(preset.rounds.size());
    for (const RoundRules& round : preset.rounds)
        areScripted.push_back(round.IsScripted());
    return {{"name", preset.name.In(MessageLanguage())},
            {"description", preset.description.In(MessageLanguage())},
            {"rounds", RoundCount(preset)},
            {"areScripted", areScripted},
            {"ruleCount", preset.rules.size()},
            {"ids",
             {{"disk", IdsOf(preset.disks)()},
              {"launcher", IdsOf(preset.launchers)()},
              {"obstacle", IdsOf(preset.obstacles)()},
              {"card", IdsOf(preset.cards)()},
              {"counter", IdsOf(preset.counters)()}}}};
}

} // namespace

nlohmann::json CheckOf(const std::string& path)
{
    const PresetFile file = MakePresetReader().Read(path);
    nlohmann::json answer{{"problems", nlohmann::json::array()}};
    for (const Diagnostic& one : file.diagnostics)
        answer["problems"].push_back(ProblemOf(one, path));
    if (file.preset)
    {
        HeadlessGame({*file.preset, 1}, nullptr).RunTo(kTicksPerSecond / 2);
        answer["outline"] = OutlineOf(*file.preset);
    }
    return answer;
}

nlohmann::json Catalogue()
{
    const PresetReader reader = MakePresetReader();
    std::vector<std::filesystem::path> paths{GameFolder() / "resources/first-steps.yaml",
                                             GameFolder() / "resources/starter.yaml"};
    for (const auto& more : {reader.Finder().ExampleFiles(), YamlFilesIn(GameFolder() / "data")})
        paths.insert(paths.end(), more.begin(), more.end());

    nlohmann::json catalogue;
    for (const std::filesystem::path& path : paths)
    {
        nlohmann::json entry = OutlineOf(reader.Read(path.string()).Checked());
        entry["id"] = path.stem().string();
        entry["text"] = WithTranslatedComments(ReadFile(path));
        catalogue["templates"].push_back(entry);
    }
    for (const std::string& name : ColourNames())
        catalogue["colours"].push_back({name, ToHex(ParseColour(name).value_or(Colour()))});
    return catalogue;
}

} // namespace ufo
