#include "controller/card/EffectTable.h"
#include "engine/config/Key.h"
#include "engine/math/Random.h"
#include "model/game/GameSetup.h"
#include "model/game/IUserAction.h"
#include "model/preset/Preset.h"
#include "model/preset/PresetChecks.h"
#include "model/preset/PresetKeys.h"
#include "storage/preset/PresetReader.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"
#include "tools/bot/Bots.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <variant>

namespace ufo {

namespace {

/// Fills declared keys with random values, often from the very ends of their ranges.
struct Scrambler
{
    Random random;

    void Scramble(const Keys& keys)
    {
        for (const Key& key : keys)
        {
            // Most keys keep their defaults, or hardly any preset would be accepted.
            const bool holdsKeys = std::holds_alternative<GroupField>(key.field) ||
                                   std::holds_alternative<ListField>(key.field) ||
                                   std::holds_alternative<PickField>(key.field);
            if (key.isRequired || holdsKeys || random.Index(2) == 0)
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

    void Fill(const PickField& field)
    {
        const bool isOne = field.form == PickField::Form::One;
        for (std::size_t count = isOne ? random.Index(4) / 3 : 3; count > 0; --count)
            field.value->push_back({random.Index(field.ids().size())});
    }

    void Fill(const ListField& field)
    {
        field.reset({"a", "b", "c"});
        for (std::size_t i = 0; i < 3; ++i)
            Scramble(field.keysAt(i));
    }

    void Fill(const VariantField& field)
    {
        field.set(random.Index(field.options.size()));
        Scramble(field.keys());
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
        Scrambler{Random(static_cast<std::uint64_t>(seed))}.Scramble(
            KeysOf(scrambled, AllEffects()));

        for (RoundRules& round : scrambled.rounds)
            round.sustainSeconds = std::max(round.sustainSeconds, 0.1F);
        if (!FindErrors(scrambled).empty())
            continue; // Quicker than the reader, which would refuse it too.
        const std::string yaml = PrintPreset(scrambled, AllEffects());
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

} // namespace ufo
