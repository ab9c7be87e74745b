#include "storage/keys/ReplayKeys.h"

#include "engine/config/KeyBinding.h"
#include "model/game/SimulationRules.h"
#include "model/preset/CardRules.h"
#include "storage/keys/PresetKeys.h"

#include <array>
#include <cstddef>
#include <string_view>

namespace ufo {

namespace {

constexpr Limits kTicks = Whole(0, 100000000);
constexpr Limits kRounds = Whole(1, 1000000);
constexpr Limits kScore = Whole(-kLargestWhole, kLargestWhole);
constexpr std::size_t kMostLines = 2000000;

Keys CommandKeys(Command& command)
{
    static constexpr std::array<std::string_view, 4> kKinds{"shoot", "play", "draft", "skip"};
    constexpr Limits kMillimetres = Whole(-10000000, 10000000);
    const bool hasAim = command.kind == CommandKind::Shoot || command.kind == CommandKind::Play;
    const bool hasSlot = command.kind == CommandKind::Play || command.kind == CommandKind::Draft;
    return {
        Key{"tick", NumberField{&command.tick, kTicks}}.Required(),
        Key{"do", WordOf(command.kind, kKinds)}.Required(),
        Key{"slot", NumberField{&command.slot, Whole(0, DeckRules::kLargestHand)}}.WrittenIf(
            hasSlot),
        Key{"x", NumberField{&command.aim.xMillimetres, kMillimetres}}.WrittenIf(hasAim),
        Key{"y", NumberField{&command.aim.yMillimetres, kMillimetres}}.WrittenIf(hasAim),
        Key{"blend", NumberField{&command.aim.blend, Whole(0, Aim::kFullBlend)}}.WrittenIf(
            command.aim.blend != Aim::kFullBlend),
    };
}

Keys ChecksumKeys(Checksum& checksum)
{
    return {Key{"tick", NumberField{&checksum.tick, kTicks}}.Required(),
            Key{"hash", HashField{&checksum.hash}}.Required()};
}

Keys StartKeys(GameSetup& setup)
{
    const auto counterKeys = [&setup](CounterStart& start) -> Keys {
        return {
            Key{"counter", PickField{&start.counter, "counter", IdsOf(setup.preset.counters),
                                     PickField::Form::One}}
                .Required(),
            Key{"value", NumberField{&start.value, Whole(-CounterKind::kMost, CounterKind::kMost)}}
                .Required()};
    };
    return {
        {"round", NumberField{&setup.start.round, kRounds}},
        {"score", NumberField{&setup.start.score, kScore}},
        {"drafted", PickField{.value = &setup.start.drafted,
                              .noun = "card",
                              .ids = IdsOf(setup.preset.cards),
                              .maxCount = kMostLines}},
        Key{"counters", ListOf(setup.start.counters, kMostLines, counterKeys)}.WrittenIf(
            !setup.start.counters.empty()),
        Key{"rank", NumberField{&setup.start.rank, Whole(0, 1000)}}.WrittenIf(setup.start.rank > 0),
        Key{"locked", PickField{&setup.start.locked, "card", IdsOf(setup.preset.cards)}}.WrittenIf(
            !setup.start.locked.empty()),
        Key{"route",
            PickField{&setup.start.route, "card", IdsOf(setup.preset.cards), PickField::Form::One}}
            .WrittenIf(!setup.start.route.empty()),
    };
}

Keys ResultKeys(GameResult& result)
{

    return {
        Key{"ticks", NumberField{&result.ticks, kTicks}}.Required(),
        Key{"outcome", WordOf(result.outcome, kOutcomeNames)}.Required(),
        Key{"round", NumberField{&result.round, kRounds}}.Required(),
        Key{"score", NumberField{&result.score, kScore}}.Required(),
        Key{"hash", HashField{&result.hash}}.Required(),
    };
}

} // namespace

Keys KeysOf(Replay& replay, StepCatalogue catalogue)
{
    // The result stands last, so that a file which was cut short cannot pass for a whole one.
    return {
        Key{"format", NumberField{&replay.format, Whole(1, kReplayFormat)}}.Required(),
        Key{"version", TextField{&replay.gameVersion}}.Required(),
        {"simulation", NumberField{&replay.setup.simulation, Whole(kFirstSimulation, kSimulation)}},
        Key{"seed", NumberField{&replay.setup.seed, Whole(0, kLargestWhole)}}.Required(),
        Key{"preset", GroupField{KeysOf(replay.setup.preset, catalogue)}}.Required(),
        {"start", GroupField{StartKeys(replay.setup)}},
        {"commands", ListOf(replay.commands, kMostLines, CommandKeys)},
        {"checksums", ListOf(replay.checksums, kMostLines, ChecksumKeys)},
        Key{"result", GroupField{ResultKeys(replay.result)}}.Required(),
    };
}

} // namespace ufo
