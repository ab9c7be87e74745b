#include "storage/keys/ScriptKeys.h"

#include "engine/Unicode.h"
#include "engine/config/KeyBinding.h"
#include "model/preset/SoundNames.h"
#include "model/preset/StepPlaces.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace ufo {

namespace {

constexpr std::size_t kMostInAList = 500;
constexpr Limits kCounterValue = Whole(-CounterKind::kMost, CounterKind::kMost);

const StepType kRun{"run", "Runs one of the `scripts`, in order.", {}};

std::vector<StepArgument> InitialArguments(std::span<const StepKey> keys)
{
    std::vector<StepArgument> arguments;
    for (const StepKey& key : keys)
        arguments.push_back(
            {.range = {key.initial, key.initial},
             .name = std::string(key.takes == Takes::Sound ? kSoundNames.front() : "")});
    return arguments;
}

Keys RunKeys(StepSpec& spec)
{
    return {Key{"script", TextField{&spec.text.english, {}, "script"}, "Its id."}.Required(),
            {"with", OpenMapField{"a map from names to values of any kind", {}},
             "What each `$name` in it stands for, as a whole value or inside a text."}};
}

} // namespace

ScriptKeys ScriptKeys::WithRun() const
{
    ScriptKeys keys = *this;
    keys.m_hasRun = true;
    return keys;
}

Key ScriptKeys::Steps(std::string_view name, std::vector<StepSpec>& steps,
                      std::string_view help) const
{
    const auto keysOf = [*this](StepSpec& spec) { return StepKeys(spec, "do", "effect"); };
    return Key{name, ListOf(steps, kMostInAList, keysOf), help}.WrittenIf(!steps.empty());
}

Key ScriptKeys::Effects(std::vector<StepSpec>& steps) const
{
    constexpr std::size_t kMostEffects = 8;
    const auto keysOf = [*this](StepSpec& spec) { return StepKeys(spec, "effect", "do"); };
    return Key{"effects", ListOf(steps, kMostEffects, keysOf),
               "They all begin when the card is played, or a relic's when it starts to work."}
        .WrittenIf(!steps.empty());
}

Key ScriptKeys::Rules(std::vector<Rule>& rules, std::string_view help) const
{
    const auto keysOf = [*this](Rule& rule) { return RuleKeys(rule); };
    return Key{"rules", ListOf(rules, kMostInAList, keysOf), help}.WrittenIf(!rules.empty());
}

Keys ScriptKeys::CounterKeys(CounterKind& counter)
{
    static constexpr std::array<std::string_view, 3> kResets{"run", "round", "trial"};
    return {
        {"start", NumberField{&counter.start, kCounterValue}, "Its first value."},
        {"min", NumberField{&counter.min, kCounterValue}, "It stops here."},
        {"max", NumberField{&counter.max, kCounterValue}, "And here."},
        {"reset", WordOf(counter.reset, kResets), "It goes back to `start` with each of these."},
        {"label", LocalTextField{&counter.label}, "With a label or an icon, it shows in the HUD."},
        Key{"icon", WordOf(counter.icon, kIconNames), "Small values show as a row of these."}
            .Optional(counter.hasIcon),
        Key{"praise", LocalTextField{&counter.praise},
            "If it ends above 0, the results list it under this name, among what went well."}
            .WrittenIf(!counter.praise.In(Language::English).empty()),
    };
}

Keys ScriptKeys::StepKeys(StepSpec& spec, std::string_view spelling,
                          std::string_view otherSpelling) const
{
    VariantField field;
    field.noun = "step";
    for (const StepType& type : m_catalogue)
        field.options.push_back({type.name, type.help});
    if (m_hasRun)
        field.options.push_back({kRun.name, kRun.help});
    field.get = [&spec, *this] { return static_cast<std::size_t>(spec.type - m_catalogue.data()); };
    field.keys = [&spec, *this] {
        spec.arguments.resize(spec.values.size());
        return spec.type == &kRun ? RunKeys(spec)
                                  : ArgumentKeys(spec, spec.type->keys, spec.arguments);
    };
    field.set = [&spec, *this](std::size_t index) {
        spec = {.type = index < m_catalogue.size() ? &m_catalogue[index] : &kRun,
                .values = {},
                .mention = spec.mention};
        for (const StepKey& key : spec.type->keys)
            spec.values.push_back(key.initial);
        spec.arguments = InitialArguments(spec.type->keys);
    };
    return {Key{spelling, field,
                "What happens, as in { do: wait, seconds: 1 }. Its own keys stand beside it."}
                .Or(otherSpelling)
                .NotedIn(spec.mention)
                .Required(),
            If(spec.condition)};
}

Keys ScriptKeys::ArgumentKeys(StepSpec& spec, std::span<const StepKey> declared,
                              std::vector<StepArgument>& arguments) const
{
    Keys keys;
    for (std::size_t i = 0; i < declared.size(); ++i)
    {
        const StepKey& one = declared[i];
        Key key = Key{one.name, FieldOf(spec, one, arguments[i]), one.help,
                      one.presence == Presence::Required}
                      .Unless(one.rival)
                      .Excludes(one.rival);
        const bool mayBeAbsent = one.presence == Presence::Optional || !one.rival.empty();
        keys.push_back(mayBeAbsent ? std::move(key).Optional(arguments[i].isGiven)
                                   : std::move(key));
    }
    // A default must not be written beside the key that stands in its place.
    for (std::size_t i = 0; i < declared.size(); ++i)
    {
        const auto rival = std::ranges::find(keys, declared[i].rival, &Key::name);
        if (arguments[i].isGiven && rival != keys.end())
            rival->isWritten = false;
    }
    return keys;
}

Field ScriptKeys::FieldOf(StepSpec& spec, const StepKey& key, StepArgument& argument) const
{
    constexpr std::size_t kMostPoints = 16;
    using enum PickField::Form;
    switch (key.takes)
    {
    case Takes::Number: break;
    case Takes::Range: return OrCounted(RangeField{&argument.range, key.limits}, argument);
    case Takes::Word: return WordOf(argument.word, key.words);
    case Takes::Text: return LocalTextField{&spec.text};
    case Takes::Disk: return PickField{&argument.picks, "disk", IdsOf(m_preset->disks), One};
    case Takes::Disks: return PickField{&argument.picks, "disk", IdsOf(m_preset->disks), Weighted};
    case Takes::Launchers:
        return PickField{&argument.picks, "launcher", IdsOf(m_preset->launchers)};
    case Takes::Counter:
        return PickField{&argument.picks, "counter", IdsOf(m_preset->counters), One};
    case Takes::Steps: return Steps(key.name, spec.steps, {}).field;
    case Takes::Points: return PointsField{&spec.points, kFieldFraction, kMostPoints};
    case Takes::Weights: return NumbersField{&spec.weights, kWeightLimits, kMostInAList};
    case Takes::Colour: return ColourField{&argument.colour};
    case Takes::Sound: return TextField{&argument.name, kSoundNames, "cue"};
    case Takes::Kinds: return PickField{&argument.picks, "disk", IdsOf(m_preset->disks)};
    case Takes::Parts: return GroupField{PartKeys(spec, key, argument)};
    case Takes::Place:
    case Takes::Whom:
        return PlainOrGroupField{RoleOrDisk(key, argument),
                                 [&, *this] { return PartKeys(spec, key, argument); },
                                 &argument.isMap, key.takes == Takes::Place ? "place" : "whom"};
    }
    return OrCounted(
        NumberField{&spec.values[static_cast<std::size_t>(&argument - spec.arguments.data())],
                    key.limits},
        argument);
}

Field ScriptKeys::OrCounted(std::variant<NumberField, RangeField, PickField> plain,
                            StepArgument& argument) const
{
    const auto keys = [&argument, preset = m_preset]() -> Keys {
        constexpr Limits kAny{-1000000, 1000000};
        return {Key{"counter",
                    PickField{&argument.picks, "counter", IdsOf(preset->counters),
                              PickField::Form::One},
                    "Its value when the step asks, held within the key's own limits."}
                    .Required(),
                {"times", NumberField{&argument.times, kAny}, "Multiplies it."},
                {"plus", NumberField{&argument.plus, kAny}, "Is added after that."}};
    };
    return PlainOrGroupField{std::move(plain), keys, &argument.isMap, "counted", "counter"};
}

Keys ScriptKeys::PartKeys(StepSpec& spec, const StepKey& key, StepArgument& argument) const
{
    if (argument.parts.empty())
        argument.parts = InitialArguments(key.Parts());
    return ArgumentKeys(spec, key.Parts(), argument.parts);
}

PickField ScriptKeys::RoleOrDisk(const StepKey& key, StepArgument& argument) const
{
    // A shot is a place, and no disk to act on.
    const auto words =
        std::span(kRoleWords).first(kRoleWords.size() - (key.takes == Takes::Whom ? 1 : 0));
    const auto ids = [words, preset = m_preset] {
        const Ids disks = IdsOf(preset->disks)();
        Ids all(words.begin(), words.end());
        all.resize(kRoleWords.size());
        // A disk of that name comes first.
        std::ranges::replace_if(
            all,
            [&disks](const std::string& word) {
                return std::ranges::count(disks, word, Folded) > 0;
            },
            std::string());
        all.insert(all.end(), disks.begin(), disks.end());
        return all;
    };
    return {.value = &argument.picks,
            .noun = key.takes == Takes::Place ? "place or disk" : "disk",
            .ids = ids,
            .form = PickField::Form::One,
            .words = words};
}

Keys ScriptKeys::RuleKeys(Rule& rule) const
{
    constexpr Limits kTimes = Whole(1, 1000000);
    VariantField when;
    when.noun = "event";
    for (const EventType& type : kEventTypes)
        when.options.push_back({type.name, type.help});
    when.get = [&rule] { return static_cast<std::size_t>(rule.when); };
    when.set = [&rule](std::size_t index) { rule.when = static_cast<When>(index); };
    when.keys = [&rule, *this] {
        Keys keys = SubjectKeys(rule);
        std::ranges::move(DetailKeys(rule), std::back_inserter(keys));
        return keys;
    };
    return {
        Key{"when", when, "What sets the rule off."}.NotedIn(rule.mention).Required(),
        If(rule.condition),
        Key{"nth", NumberField{&rule.nth, kTimes},
            "Only this time, of those that `of` and `if` let through. Each owner counts for "
            "itself."}
            .Optional(rule.hasNth)
            .Excludes("every"),
        Key{"every", NumberField{&rule.every, kTimes},
            "Only each such time: 3 is the third, the sixth and so on."}
            .WrittenIf(rule.every != 1),
        Steps("steps", rule.steps, "They run in order, each time that it fires.").Required(),
    };
}

Keys ScriptKeys::SubjectKeys(Rule& rule) const
{
    const auto of = [&rule](std::string_view noun, const auto& entries) -> Keys {
        return {Key{"of", PickField{&rule.of, noun, IdsOf(entries)},
                    "Only of these. Without it, of all."}
                    .Optional(rule.hasOf)};
    };
    switch (TypeOf(rule.when).subject)
    {
    case Subject::Nothing: break;
    case Subject::Disk: return of("disk", m_preset->disks);
    case Subject::Card: return of("card", m_preset->cards);
    case Subject::Counter: return of("counter", m_preset->counters);
    }
    return {};
}

Keys ScriptKeys::DetailKeys(Rule& rule) const
{
    if (rule.when == When::Collided)
        return {Key{"with", PickField{&rule.with, "disk", IdsOf(m_preset->disks)},
                    "Only with one of these, which is then `other`, and only while both are there. "
                    "Outside a disk's own rules it fires once for the pair."}
                    .Optional(rule.hasWith)};
    Keys keys;
    if (rule.when == When::Dented)
        keys.push_back(Key{"left", NumberField{&rule.left, {0, 1}},
                           "Once, when no more than this share of its `armour` is left."}
                           .Optional(rule.hasLeft));
    if (rule.when == When::Hit || rule.when == When::Touched)
        keys.push_back(
            Key{"within", NumberField{&rule.withinMetres, {0, 1000}},
                "Only for a shot that lies within this many metres of the disk's centre."}
                .Optional(rule.hasWithin));
    if (rule.when == When::Hit || rule.when == When::Dented)
        keys.push_back(
            Key{"by", WordOf(rule.cause, kCauseNames), "Only if this has struck it."}.Optional(
                rule.hasCause));
    return keys;
}

Key ScriptKeys::If(Condition& condition) const
{
    const auto fieldOf = [preset = m_preset](Bound& bound) {
        const auto keys = [preset, &bound] {
            return Keys{Key{
                "counter",
                PickField{&bound.counter, "counter", IdsOf(preset->counters), PickField::Form::One},
                "The counter to compare with."}
                            .Required()};
        };
        return PlainOrGroupField{NumberField{&bound.number, kCounterValue}, keys, &bound.isCounted,
                                 "compared", "counter"};
    };
    const Keys keys{
        Key{"counter",
            PickField{&condition.counter, "counter", IdsOf(m_preset->counters),
                      PickField::Form::One},
            "The counter to look at."}
            .Required(),
        Key{"min", fieldOf(condition.min), "It must be this or more."}
            .Optional(condition.min.isGiven)
            .Required()
            .Unless("max"),
        Key{"max", fieldOf(condition.max), "It must be this or less."}.Optional(
            condition.max.isGiven),
    };
    return Key{"if", GroupField{keys}, "Unless this holds when its turn comes, it is passed over."}
        .Optional(condition.isGiven);
}

} // namespace ufo
