#include "storage/keys/ScriptKeys.h"

#include "engine/config/KeyBinding.h"

#include <array>
#include <utility>

namespace ufo {

namespace {

constexpr std::size_t kMostInAList = 500;
constexpr Limits kCounterValue = Whole(-CounterKind::kMost, CounterKind::kMost);

} // namespace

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
    field.get = [&spec, *this] { return static_cast<std::size_t>(spec.type - m_catalogue.data()); };
    field.keys = [&spec, *this] { return ArgumentKeys(spec); };
    field.set = [&spec, *this](std::size_t index) {
        spec = {.type = &m_catalogue[index], .values = {}, .mention = spec.mention};
        for (const StepKey& key : spec.type->keys)
        {
            spec.values.push_back(key.initial);
            spec.arguments.push_back({.range = {key.initial, key.initial}});
        }
    };
    return {Key{spelling, field,
                "What happens, as in { do: wait, seconds: 1 }. Its own keys stand beside it."}
                .Or(otherSpelling)
                .NotedIn(spec.mention)
                .Required(),
            If(spec.condition)};
}

Keys ScriptKeys::ArgumentKeys(StepSpec& spec) const
{
    spec.arguments.resize(spec.values.size());
    Keys keys;
    for (const StepKey& declared : spec.type->keys)
    {
        const std::size_t index = keys.size();
        Key key = Key{declared.name, FieldOf(spec, index), declared.help,
                      declared.presence == Presence::Required}
                      .Unless(declared.rival)
                      .Excludes(declared.rival);
        const bool mayBeAbsent = declared.presence == Presence::Optional || !declared.rival.empty();
        keys.push_back(mayBeAbsent ? std::move(key).Optional(spec.arguments[index].isGiven) : key);
    }
    return keys;
}

Field ScriptKeys::FieldOf(StepSpec& spec, std::size_t index) const
{
    constexpr std::size_t kMostPoints = 16;
    using enum PickField::Form;
    const StepKey& key = spec.type->keys[index];
    StepArgument& argument = spec.arguments[index];
    switch (key.takes)
    {
    case Takes::Number: break;
    case Takes::Range: return RangeField{&argument.range, key.limits};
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
    }
    return NumberField{&spec.values[index], key.limits};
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
    when.keys = [&rule, *this] { return SubjectKeys(rule); };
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

Key ScriptKeys::If(Condition& condition) const
{
    const Keys keys{
        Key{"counter",
            PickField{&condition.counter, "counter", IdsOf(m_preset->counters),
                      PickField::Form::One},
            "The counter to look at."}
            .Required(),
        Key{"min", NumberField{&condition.min, kCounterValue}, "It must be this or more."}
            .Optional(condition.hasMin)
            .Required()
            .Unless("max"),
        Key{"max", NumberField{&condition.max, kCounterValue}, "It must be this or less."}.Optional(
            condition.hasMax),
    };
    return Key{"if", GroupField{keys}, "Unless this holds when its turn comes, it is passed over."}
        .Optional(condition.isGiven);
}

} // namespace ufo
