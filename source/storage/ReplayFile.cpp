#include "storage/ReplayFile.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/KeyReader.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/YamlLoader.h"
#include "engine/config/yaml/YamlNode.h"
#include "model/preset/RoundPlan.h"
#include "storage/keys/ReplayKeys.h"
#include "storage/lint/PresetChecks.h"
#include "storage/preset/PresetReader.h"

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <vector>

namespace ufo {

namespace {

/// Nobody types a replay, so advice on how to type YAML would mislead.
YamlNode LoadReplay(const std::string& bytes, const std::string& fileName, Diagnostics& errors)
{
    constexpr std::size_t kMostNodes = 1000000;
    try
    {
        YamlNode root = LoadYaml(bytes, fileName, kMostNodes, errors);
        if (!HasErrors(errors))
            return root;
    }
    catch (const InputError& error)
    {
        errors = error.All();
    }
    for (Diagnostic& error : errors)
        error.mend = Tr("the file is damaged, or was cut short");
    throw InputError(errors);
}

template <typename Stamped>
void CheckOrder(const std::vector<Stamped>& list, const char* key, int lastTick,
                std::vector<Finding>& findings)
{
    for (std::size_t i = 0; i < list.size(); ++i)
    {
        if (list[i].tick > lastTick || (i > 0 && list[i].tick < list[i - 1].tick))
            findings.push_back({{key, std::to_string(i)},
                                Tr("tick {} is out of order", list[i].tick),
                                "ticks must rise, up to the result's"});
    }
}

std::vector<Finding> FindDamage(const Replay& replay)
{
    std::vector<Finding> findings = FindErrors(replay.setup.preset);
    for (Finding& finding : findings)
        finding.path.insert(finding.path.begin(), "preset");
    if (findings.empty() && replay.setup.start.round > RoundCount(replay.setup.preset))
        findings.push_back(
            {{"start", "round"}, "the preset has no such round", "the file is damaged"});
    if (replay.setup.start.rank >= RankCount(replay.setup.preset))
        findings.push_back(
            {{"start", "rank"}, "the preset has no such rank", "the file is damaged"});
    CheckOrder(replay.commands, "commands", replay.result.ticks, findings);
    CheckOrder(replay.checksums, "checksums", replay.result.ticks, findings);
    return findings;
}

} // namespace

std::string_view GameVersion()
{
    return UFO_VERSION;
}

std::string PrintReplay(Replay replay, StepCatalogue catalogue)
{
    DropPrivateFiles(replay.setup.preset);
    replay.format = kReplayFormat;
    replay.gameVersion = GameVersion();
    std::string text = fmt::format("{} Watch it with: hit-ufo replay FILE\n{}", kReplayOpening,
                                   WriteKeys(KeysOf(replay, catalogue)));
    if (text.size() > kMostReplayBytes)
        throw InputError("the replay",
                         Tr("a game of {} ticks and {} commands passes the limit of {} MiB",
                            replay.result.ticks, replay.commands.size(), kMostReplayBytes >> 20),
                         "record a shorter one, with --ticks");
    return text;
}

Replay ReadReplay(const std::filesystem::path& path, StepCatalogue catalogue)
{
    Diagnostics errors;
    const YamlNode root = LoadReplay(ReadFile(path, kMostReplayBytes), path.string(), errors);
    RefuseNewerFormat(root, kReplayFormat);
    RefuseNewer(root, "simulation", kSimulation);
    if (root.Find("rounds") != nullptr || root.Find("extends") != nullptr)
        throw InputError(path.string(), "this is a preset, not a replay",
                         "play it with 'hit-ufo play'");

    Replay replay;
    // Format 1 did not say.
    replay.setup.simulation = kFirstSimulation;
    ReadKeys(KeysOf(replay, catalogue), root, Tr("the replay"), errors);
    if (!HasErrors(errors))
    {
        for (const Finding& damage : FindDamage(replay))
            AddError(errors, PlaceOfFinding(root, damage), damage.cause, damage.mend);
    }
    if (HasErrors(errors))
        throw InputError(errors);
    return replay;
}

} // namespace ufo
