#include "controller/step/StepTable.h"
#include "engine/config/Key.h"
#include "engine/math/Random.h"
#include "model/game/GameSetup.h"
#include "model/game/IUserAction.h"
#include "model/preset/Preset.h"
#include "model/preset/StepType.h"
#include "storage/keys/PresetKeys.h"
#include "storage/keys/ScriptKeys.h"
#include "storage/lint/PresetChecks.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/ReplayCheck.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

namespace ufo {

namespace {

/// Fills declared keys with random values, often from the very ends of their ranges.
struct Scrambler
{
    static constexpr auto kScriptKeys = std::to_array<std::string_view>(
        {"counters", "flight", "steps", "rules", "if", "pictures", "audio"});

    Random random;
    bool writesScripts = false;
    int depth = 0;

    void Scramble(const Keys& keys)
    {
        Ids given;
        for (const Key& key : keys)
        {
            // Most keys keep their defaults, or hardly any preset would be accepted.
            const bool holdsKeys = std::holds_alternative<GroupField>(key.field) ||
                                   std::holds_alternative<ListField>(key.field) ||
                                   std::holds_alternative<PickField>(key.field);
            const bool isRuledOut = std::ranges::any_of(keys, [&](const Key& other) {
                return other.excludes == key.name && std::ranges::count(given, other.name) > 0;
            });
            const bool hasRival = key.isGiven != nullptr && !key.unless.empty() &&
                                  std::ranges::count(keys, key.unless, &Key::name) > 0;
            const bool isSure =
                (key.isRequired && !hasRival) || (holdsKeys && key.isGiven == nullptr) ||
                std::ranges::any_of(keys, [&](const Key& other) {
                    return other.isGiven != nullptr && other.unless == key.name && other.isRequired;
                });
            if (!writesScripts && std::ranges::count(kScriptKeys, key.name) > 0)
                continue;
            if ((writesScripts && isRuledOut) ||
                (!isSure && random.Index(key.name == "if" ? 5 : 2) != 0))
                continue;

            given.emplace_back(key.name);
            if (key.isGiven != nullptr)
                *key.isGiven = true;
            std::visit([this](const auto& field) { this->Fill(field); }, key.field);
        }
    }

    double Within(const Limits& limits)
    {
        const double low = std::max(limits.min, 0.0);
        const double value = std::array{limits.min,
                                        limits.max,
                                        low + 1e-30,
                                        low + 0.011,
                                        low + random.Fraction(),
                                        low + 3 * random.Fraction()}[random.Index(6)];
        // Crowds of thousands are legal, but only slow.
        const double top = limits.max == kMostDisksInFlight ? 30 : limits.max;
        return std::min(limits.precision == Precision::Whole ? std::floor(value) : value, top);
    }

    void Fill(const NumberField& field)
    {
        std::visit(
            [&]<typename Type>(Type* value) { *value = static_cast<Type>(Within(field.limits)); },
            field.value);
    }

    void Fill(const RangeField& field)
    {
        const auto one = static_cast<float>(Within(field.limits));
        const auto other = static_cast<float>(Within(field.limits));
        *field.value = {std::min(one, other), std::max(one, other)};
    }

    void Fill(const FlagField& field) { *field.value = random.Index(2) == 0; }
    void Fill(const WordField& field) { field.set(random.Index(field.words.size())); }
    void Fill(const GroupField& field) { Scramble(field.keys); }
    void Fill(const auto& /*text*/) {}

    void Fill(const PlainOrGroupField& field)
    {
        *field.isGroup = writesScripts && random.Index(4) == 0;
        if (!*field.isGroup)
            return std::visit([this](const auto& plain) { this->Fill(plain); }, field.plain);
        const Keys keys = field.keys();
        do
            Scramble(keys);
        while (std::ranges::all_of(
            keys, [](const Key& key) { return key.isGiven != nullptr && !*key.isGiven; }));
    }

    void Fill(const PickField& field)
    {
        const bool isOne = field.form == PickField::Form::One;
        const bool isNeeded = writesScripts || !field.words.empty();
        const Ids ids = field.ids();
        for (std::size_t count = !isOne     ? 3
                                 : isNeeded ? 1
                                            : random.Index(4) / 3;
             count > 0; --count)
        {
            const std::size_t index = random.Index(ids.size());
            field.value->push_back({ids.empty() || !ids[index].empty() ? index : 0});
        }
    }

    void Fill(const ListField& field)
    {
        Ids ids{"a", "b", "c"};
        ids.resize(!writesScripts ? 3 : depth > 2 ? 1 : 1 + random.Index(3));
        field.reset(ids);
        ++depth;
        for (std::size_t i = 0; i < ids.size(); ++i)
            Scramble(field.keysAt(i));
        --depth;
    }

    void Fill(const VariantField& field)
    {
        // The card effects stand first in the table.
        const auto effectCount = static_cast<std::size_t>(
            std::ranges::count(AllSteps(), StepScope::Effect, &StepType::scope));
        std::size_t option = random.Index(writesScripts ? field.options.size() : effectCount);
        // A game that ends at once shows nothing.
        while (std::ranges::count(std::array{"win", "lose", "pass"}, field.options[option].word) >
                   0 &&
               random.Index(8) != 0)
            option = random.Index(field.options.size());
        field.set(option);
        Scramble(field.keys());
    }

    void Fill(const PointsField& field)
    {
        for (std::size_t count = random.Index(4); count > 0; --count)
        {
            const auto x = static_cast<float>(Within(field.limits));
            field.value->push_back({x, static_cast<float>(Within(field.limits))});
        }
    }

    void Fill(const NumbersField& field)
    {
        field.value->assign(1 + random.Index(3), static_cast<float>(Within(field.limits)));
    }
};

TEST(AnyPreset, ThatTheReaderAcceptsPlaysWithoutAbortHangOrNaN)
{
    const int wanted = SoakSize("UFO_SOAK_PRESETS", 60);
    int accepted = 0;
    int launched = 0;
    for (Seed seed = 0; accepted < wanted && seed < Seed{100} * wanted; ++seed)
    {
        Preset scrambled;
        scrambled.cards.resize(3); // A round's routes name cards, which come later in the file.
        Scrambler{Random(static_cast<std::uint64_t>(seed))}.Scramble(KeysOf(scrambled, AllSteps()));

        for (RoundRules& round : scrambled.rounds)
            round.sustainSeconds = std::max(round.sustainSeconds, 0.1F);
        if (!FindErrors(scrambled).empty())
            continue; // Quicker than the reader, which would refuse it too.
        const std::string yaml = PrintPreset(scrambled, AllSteps());
        const PresetFile file = TestReader().ReadText(yaml, "any.yaml");
        if (!file.preset)
            continue;
        TestGame game(*file.preset, seed,
                      MakeBot(seed % 2 == 0 ? BotKind::Novice : BotKind::Spam, seed));
        for (int tick = 0; tick < 600; ++tick)
        {
            if (tick % 50 == 0)
                game.Scene().PlayCard(0, Aim::At(game.Scene().View().sky.Bounds().Centre()));
            game.Tick();
            ASSERT_TRUE(IsFinite(game.Scene().View().sky)) << yaml;
        }
        ++accepted;
        launched += game.State().tally.launched > 0 ? 1 : 0;
    }
    EXPECT_EQ(accepted, wanted);
    EXPECT_GT(launched, wanted / 2) << "the test must reach the physics";
}

} // namespace

namespace {

Preset RandomlyScripted(Seed seed)
{
    static const Preset kBase = PresetOf(R"(
counters: { a: {}, b: { min: 0, max: 3, reset: round }, c: { reset: trial } }
disks:
  a: { color: red, armour: 1, knock: 50, ram: 2, wreck: b }
  b: { color: blue, burst: 2, shape: box, height: 0.5, mass: 20, drag: 1, face: true, knock: 8, ram: 1 }
  c: { color: green, split: { into: a } }
launchers: { a: { x: 0, y: 0.5, angle: 20 }, b: { x: [0, 1], y: [0, 1], angle: [0, 360] } }
obstacles: { a: { x: 0.5, y: 0.5 } }
rounds:
  - { sustain: 6, seconds: 3, speed: 8, shells: 4, reload: 0.5, delay: 0 }
  - { count: 3, speed: 5, delay: 0 }
cards:
  a: { name: A, cost: 0, effects: [{ do: slow }], lasts: 2 }
  b: { name: B, effects: [{ do: wide }], lasts: run }
deck: { start: [a, a, a, b] })");
    Preset preset = kBase;
    preset.world.motion = seed % 3 == 0 ? MotionMode::Kinematic : MotionMode::Physics;
    preset.disks[1].body = static_cast<Body>(seed % 4);
    preset.disks[2].shot = static_cast<ShotEffect>(seed / 4 % 3);
    // Wrecks of wrecks, and of their own kind.
    if (seed % 5 == 0)
        preset.disks[1].wreck = {{static_cast<std::size_t>(seed / 5 % 3)}};
    const ScriptKeys script(preset, AllSteps());
    Scrambler scrambler{Random(static_cast<std::uint64_t>(seed)), true};
    const auto fill = [&](const Key& key) {
        do
            scrambler.Fill(std::get<ListField>(key.field));
        while (!FindErrors(preset).empty());
    };

    for (DiskKind& disk : preset.disks)
    {
        fill(script.Steps("flight", disk.flight, {}));
        fill(script.Rules(disk.rules, {}));
    }
    for (CardKind& card : preset.cards)
    {
        fill(script.Effects(card.effects));
        fill(script.Rules(card.rules, {}));
    }
    fill(script.Steps("steps", preset.rounds[1].steps, {}));
    fill(script.Rules(preset.rounds[0].rules, {}));
    fill(script.Rules(preset.rules, {}));
    return preset;
}

Replay PlayTenSeconds(const Preset& preset, Seed seed)
{
    TestGame game(preset, seed, MakeBot(seed % 2 == 0 ? BotKind::Novice : BotKind::Spam, seed));
    for (int tick = 0; tick < 600; ++tick)
    {
        if (tick % 50 == 10)
            game.Scene().PlayCard(0, Aim::At({10, 10}));
        game.Tick();
        EXPECT_TRUE(IsFinite(game.Scene().View().sky));
    }
    return game.Runner().Recording();
}

} // namespace

TEST(AnyScript, PrintsAndReadsBackAndPlaysWithoutAbortHangOrNaNAndThenReplays)
{
    const int wanted = SoakSize("UFO_SOAK_PRESETS", 60);
    int longGames = 0;
    for (Seed seed = 0; seed < wanted; ++seed)
    {
        const std::string yaml = PrintPreset(RandomlyScripted(seed), AllSteps());
        SCOPED_TRACE(yaml);
        const Preset preset = PresetOf(yaml);
        ASSERT_EQ(PrintPreset(preset, AllSteps()), yaml);

        const Replay replay = PlayTenSeconds(preset, seed);
        ASSERT_EQ(CheckReplay(replay).divergedAtTick, std::nullopt);
        longGames += replay.result.ticks > 180 ? 1 : 0;
    }
    EXPECT_GT(longGames, wanted / 2) << "most must run for a while";
}

} // namespace ufo
