#include "engine/config/Fingerprint.h"

#include "engine/Unicode.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/math/Hasher.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <variant>
#include <vector>

namespace ufo {

namespace {

std::string Digest(const Keys& keys, const Keys& defaults);

std::string JoinSorted(std::vector<std::string> parts)
{
    std::ranges::sort(parts);
    return fmt::to_string(fmt::join(parts, ","));
}

/// Adding 0 turns -0 into 0.
std::string Digits(double number)
{
    return fmt::format("{:.17g}", number + 0);
}

std::string Digest(const NumberField& field)
{
    return std::visit([](const auto* value) { return Digits(static_cast<double>(*value)); },
                      field.value);
}
std::string Digest(const RangeField& field)
{
    return Digits(field.value->min) + '~' + Digits(field.value->max);
}
std::string Digest(const FlagField& field)
{
    return fmt::to_string(*field.value);
}
std::string Digest(const TextField& field)
{
    return *field.value;
}
std::string Digest(const HashField& field)
{
    return ToHex(*field.value);
}
std::string Digest(const LocalTextField& /*field*/)
{
    return {};
}
std::string Digest(const ColourField& field)
{
    return ToHex(*field.value);
}
std::string Digest(const WordField& field)
{
    return std::string(field.words[field.get()]);
}

std::string Digest(const NumberOrWordField& field)
{
    return *field.word ? std::string(field.words[**field.word]) : Digest(field.number);
}

std::string Digest(const NumbersField& field)
{
    std::string digest;
    for (const float number : *field.value)
        digest += Digits(number) + ' ';
    return digest;
}

std::string Digest(const PointsField& field)
{
    std::string digest;
    for (const Vec2 point : *field.value)
        digest += Digits(point.x) + ' ' + Digits(point.y) + ' ';
    return digest;
}

std::string Digest(const BytesField& field)
{
    return *field.value;
}

std::string Digest(const TextsField& field)
{
    return fmt::to_string(fmt::join(*field.value, ","));
}

std::string Digest(const TextMapField& field)
{
    std::vector<std::string> parts;
    for (const auto& [name, text] : *field.value)
        parts.push_back(fmt::format("{}:{}", name, text));
    return JoinSorted(parts);
}

std::string Digest(const OpenMapField& /*field*/)
{
    return {};
}

// Each of these is empty for a field that is at its default.
template <typename PlainField>
std::string Change(const PlainField& field, const PlainField& initial)
{
    return Digest(field) == Digest(initial) ? "" : Digest(field);
}

std::string Change(const GroupField& field, const GroupField& initial)
{
    return Digest(field.keys, initial.keys);
}

std::string Change(const VariantField& field, const VariantField& initial)
{
    initial.set(field.get());
    return fmt::format("{}:{}", field.options[field.get()].word,
                       Digest(field.keys(), initial.keys()));
}

std::string Change(const PickField& field, const PickField& /*initial*/)
{
    const bool isDrawnFrom = field.whenAbsent == PickField::Default::All;
    std::vector<Pick> picks = *field.value;
    if (isDrawnFrom)
        std::ranges::sort(picks, {}, &Pick::index);
    const Ids ids = field.ids();
    if (isDrawnFrom ? AreAll(picks, ids.size()) : picks.empty())
        return {};
    std::vector<std::string> parts(picks.size());
    std::ranges::transform(picks, parts.begin(), [&ids](const Pick& pick) {
        return Folded(ids[pick.index]) + '*' + Digits(pick.weight);
    });
    return '[' + (isDrawnFrom ? JoinSorted(parts) : fmt::to_string(fmt::join(parts, ",")));
}

std::string Change(const PlainOrGroupField& field, const PlainOrGroupField& initial)
{
    if (*field.isGroup)
        return '{' + Digest(field.keys(), initial.keys());
    return std::visit(
        [&]<typename Type>(const Type& plain) {
            return Change(plain, std::get<Type>(initial.plain));
        },
        field.plain);
}

std::string Change(const ListField& field, const ListField& initial)
{
    Ids parts = field.ids();
    for (std::size_t i = 0; i < parts.size(); ++i)
    {
        initial.reset({""});
        parts[i] =
            fmt::format("{}({})", Folded(parts[i]), Digest(field.keysAt(i), initial.keysAt(0)));
    }
    return field.isNamed ? JoinSorted(parts) : fmt::to_string(fmt::join(parts, ","));
}

std::string Digest(const Keys& keys, const Keys& defaults)
{
    std::vector<std::string> parts;
    for (const Key& key : keys)
    {
        if (!key.isWritten)
            continue;
        const Field& initial = std::ranges::find(defaults, key.name, &Key::name)->field;
        const std::string change =
            std::visit([&]<typename Type>(
                           const Type& field) { return Change(field, std::get<Type>(initial)); },
                       key.field);
        // A key that has no default counts by being there.
        if (!change.empty() || key.isGiven != nullptr)
            parts.push_back(fmt::format("{}({})", key.name, change));
    }
    return JoinSorted(parts);
}

} // namespace

std::uint64_t FingerprintOf(const Keys& keys, const Keys& defaults)
{
    Hasher hasher;
    hasher.AddText(Digest(keys, defaults));
    return hasher.Value();
}

} // namespace ufo
