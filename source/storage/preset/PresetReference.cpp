#include "storage/preset/PresetReference.h"

#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/Scalars.h"
#include "model/preset/Preset.h"
#include "storage/keys/PresetKeys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <map>
#include <set>
#include <string_view>
#include <variant>

namespace ufo {

namespace {

struct TypeName
{
    std::string operator()(const NumberField& field) const { return Describe(field.limits); }
    std::string operator()(const RangeField& field) const
    {
        return Tr("{}, or a range", Describe(field.limits));
    }
    std::string operator()(const FlagField& /*field*/) const { return Tr("`true` or `false`"); }
    std::string operator()(const WordField& field) const
    {
        return fmt::format("`{}`", fmt::join(field.words, "`, `"));
    }
    std::string operator()(const ColourField& /*field*/) const
    {
        return Tr(R"(`"#rrggbb"`, `"#rgb"`, or {})", fmt::join(ColourNames(), ", "));
    }

    std::string operator()(const PickField& field) const
    {
        if (field.form == PickField::Form::One)
            return Tr("the id of a {}", Translated(field.noun));
        return Tr("a list of {} ids{}", Translated(field.noun),
                  field.form == PickField::Form::Weighted ? Tr(", or a map from id to weight")
                                                          : "");
    }

    std::string operator()(const NumberOrWordField& field) const
    {
        return fmt::format("{}, `{}`", Describe(field.number.limits),
                           fmt::join(field.words, "`, `"));
    }
    std::string operator()(const NumbersField& field) const
    {
        return Tr("a list, each {}", Describe(field.limits));
    }
    std::string operator()(const PointsField& field) const
    {
        return Tr("a list of up to {} `[x, y]`, each {}", field.maxCount, Describe(field.limits));
    }
    std::string operator()(const BytesField& /*field*/) const { return "base64"; }
    std::string operator()(const OpenMapField& field) const
    {
        return std::string(Translated(field.takes));
    }

    std::string operator()(const TextsField& field) const
    {
        return Tr("a list of up to {} names", field.maxCount);
    }

    std::string operator()(const TextMapField& field) const
    {
        return Tr("a map from `{}`, or any new name", fmt::join(field.names, "`, `"));
    }

    std::string operator()(const PlainOrGroupField& field) const
    {
        // That any number of a step may be a counter's is said once, at the top.
        return field.mark.empty() ? Tr("see [{0}](#{0})", field.noun)
                                  : std::visit(*this, field.plain);
    }

    std::string operator()(const auto& /*field*/) const { return Tr("text"); }
};

std::string DefaultOf(const Key& key)
{
    if (key.isRequired)
        return key.unless.empty() ? Tr("required") : Tr("required without `{}`", key.unless);
    if (key.isGiven != nullptr || std::holds_alternative<ListField>(key.field))
        return Tr("none");
    if (const auto* picks = std::get_if<PickField>(&key.field))
        return picks->whenAbsent == PickField::Default::All ? Tr("all") : Tr("none");
    const std::string value = WriteValue(key.field);
    return value == "\"\"" || value == "[]" || value == "{}" || !key.needs.empty()
               ? Tr("none")
               : fmt::format("`{}`", value);
}

/// The first key of a list's entries, if that chooses among options.
const VariantField* VariantIn(const Keys& entry)
{
    return std::get_if<VariantField>(&entry.front().field);
}

class PageWriter
{
public:
    /// A table of the plain keys, and then a section for each of the others.
    std::string Section(const std::string& heading, const std::string& path, std::string_view help,
                        const Keys& keys)
    {
        std::string rows;
        std::string inner;
        for (const Key& key : keys)
        {
            const std::string innerPath =
                fmt::format("{}{}{}", path, path.empty() ? "" : ".", key.name);
            if (const auto* group = std::get_if<GroupField>(&key.field))
                inner += Once(innerPath, key.help, group->keys);
            else if (const auto* list = std::get_if<ListField>(&key.field))
            {
                list->reset({"ID"});
                const Keys entry = list->keysAt(0);
                if (VariantIn(entry) != nullptr)
                    rows += Row(key, Tr("a list of up to {0}: see [{1}](#{1})", list->maxCount,
                                        Define(entry)));
                else
                    inner += Once(innerPath + (list->isNamed ? ".ID" : "[]"),
                                  key.isRequired
                                      ? Tr("{} From 1 to {}.", Translated(key.help), list->maxCount)
                                      : Tr("{} At most {}.", Translated(key.help), list->maxCount),
                                  entry);
            }
            else if (std::holds_alternative<VariantField>(key.field))
                rows += Row(key, Tr("one of those below"));
            else
                rows += Row(key, std::visit(TypeName(), key.field));
            if (const auto* either = std::get_if<PlainOrGroupField>(&key.field))
                Define(*either);
        }
        const std::string top =
            heading.empty() ? "" : fmt::format("\n{}\n\n{}\n", heading, Translated(help));
        return top +
               (rows.empty() ? ""
                             : '\n' + Tr("| Key | Takes | Default | Meaning |") +
                                   "\n|---|---|---|---|\n" + rows) +
               inner;
    }

    std::string Definitions() const
    {
        std::string text;
        for (const auto& [noun, definition] : m_definitions)
            text += definition;
        return text;
    }

private:
    static std::string Row(const Key& key, std::string_view takes)
    {
        return fmt::format("| `{}`{} | {} | {} | {} |\n", key.name,
                           key.alias.empty() ? "" : Tr(" or `{}`", key.alias), takes,
                           DefaultOf(key), Translated(key.help));
    }

    /// Steps and rules both have an `if`.
    std::string Once(const std::string& path, std::string_view help, const Keys& keys)
    {
        return m_paths.insert(path).second ? Section(fmt::format("## `{}`", path), path, help, keys)
                                           : "";
    }

    /// Describes the entry and each of its options, unless that is done or under way. Returns its
    /// noun.
    std::string_view Define(const Keys& entry)
    {
        const VariantField& variant = *VariantIn(entry);
        const auto [definition, isNew] = m_definitions.try_emplace(variant.noun);
        if (!isNew)
            return variant.noun;

        Keys plain;
        Keys groups;
        std::ranges::partition_copy(
            entry, std::back_inserter(groups), std::back_inserter(plain),
            [](const Key& key) { return std::holds_alternative<GroupField>(key.field); });
        std::string text = Section(fmt::format("## {}", variant.noun), {},
                                   "Besides these keys, each may have an [`if`](#if).", plain);
        for (std::size_t i = 0; i < variant.options.size(); ++i)
        {
            variant.set(i);
            text +=
                Section(fmt::format("### `{}: {}`", entry.front().name, variant.options[i].word),
                        {}, variant.options[i].help, variant.keys());
        }
        definition->second = text + Section({}, {}, {}, groups);
        return variant.noun;
    }

    void Define(const PlainOrGroupField& field)
    {
        const auto [definition, isNew] = m_definitions.try_emplace(field.noun);
        if (!isNew)
            return;
        const auto* picks = std::get_if<PickField>(&field.plain);
        const std::string plain = picks == nullptr
                                      ? "In place of any number of a step, these keys."
                                      : Tr("`{}`, the id of a disk, or a map of these keys.",
                                           fmt::join(picks->words, "`, `"));
        definition->second = Section(fmt::format("## {}", field.noun), {}, plain, field.keys());
    }

    std::set<std::string> m_paths;
    std::map<std::string_view, std::string, std::greater<>> m_definitions;
};

} // namespace

std::string PresetReference(StepCatalogue catalogue)
{
    Preset preset;
    UsedUp usedUp;
    const Keys keys = FileKeysOf(preset, usedUp, catalogue);

    std::string page(Translated(R"(# Preset reference

Every key of a preset. `hit-ufo schema --markdown` writes this page from the declarations that the
reader uses. For a first preset, see the [designer's guide](designing.md).

A *range* is `[min, max]`, both ends included, drawn anew for each use. Text that the player sees
may be given in two languages: `name: { en: Dusk, zh: 黄昏 }`. A top-level key that starts
with `x-` is ignored, and so can hold anchors. A `+` after a list's key, as in `rules+`, adds to the
list that `extends` or `like` gives. Any number of a step may be [a counter's](#counted).
)"));
    PageWriter writer;
    page += writer.Section({}, {}, {}, keys);
    return page + writer.Definitions();
}

} // namespace ufo
