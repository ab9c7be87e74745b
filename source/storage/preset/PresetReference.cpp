#include "storage/preset/PresetReference.h"

#include "engine/config/Key.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/Scalars.h"
#include "model/preset/Preset.h"
#include "model/preset/PresetKeys.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <string_view>
#include <variant>

namespace ufo {

namespace {

struct TypeName
{
    std::string operator()(const NumberField& field) const { return Describe(field.limits); }
    std::string operator()(const RangeField& field) const
    {
        return Describe(field.limits) + ", or a range";
    }
    std::string operator()(const FlagField& /*field*/) const { return "`true` or `false`"; }
    std::string operator()(const WordField& field) const
    {
        return fmt::format("`{}`", fmt::join(field.words, "`, `"));
    }
    std::string operator()(const ColourField& /*field*/) const
    {
        return fmt::format(R"(`"#rrggbb"`, `"#rgb"`, or {})", fmt::join(ColourNames(), ", "));
    }

    std::string operator()(const PickField& field) const
    {
        if (field.form == PickField::Form::One)
            return fmt::format("the id of a {}", field.noun);
        return fmt::format("a list of {} ids{}", field.noun,
                           field.form == PickField::Form::Weighted ? ", or a map from id to weight"
                                                                   : "");
    }

    std::string operator()(const auto& /*field*/) const { return "text"; }
};

std::string DefaultOf(const Key& key)
{
    if (key.isRequired)
        return "required";
    if (const auto* picks = std::get_if<PickField>(&key.field))
        return picks->whenAbsent == PickField::Default::All ? "all" : "none";
    const std::string value = WriteValue(key.field);
    return value == "\"\"" || !key.needs.empty() ? "none" : fmt::format("`{}`", value);
}

/// Appends a table of the plain keys, and then a section for each of the others.
void AddSection(std::string& page, const std::string& path, std::string_view help, const Keys& keys)
{
    std::string rows;
    std::string inner;
    for (const Key& key : keys)
    {
        const std::string innerPath =
            fmt::format("{}{}{}", path, path.empty() ? "" : ".", key.name);
        if (const auto* group = std::get_if<GroupField>(&key.field))
            AddSection(inner, innerPath, key.help, group->keys);
        else if (const auto* list = std::get_if<ListField>(&key.field))
        {
            list->reset({"ID"});
            AddSection(inner, innerPath + (list->isNamed ? ".ID" : "[]"),
                       fmt::format("{} {} {}.", key.help, key.isRequired ? "From 1 to" : "At most",
                                   list->maxCount),
                       list->keysAt(0));
        }
        else if (const auto* variant = std::get_if<VariantField>(&key.field))
        {
            for (std::size_t i = 0; i < variant->options.size(); ++i)
            {
                variant->set(i);
                AddSection(inner, fmt::format("{}: {}", key.name, variant->options[i].word),
                           variant->options[i].help, variant->keys());
            }
        }
        else
            rows += fmt::format("| `{}`{} | {} | {} | {} |\n", key.name,
                                key.alias.empty() ? "" : fmt::format(" or `{}`", key.alias),
                                std::visit(TypeName(), key.field), DefaultOf(key), key.help);
    }

    if (!path.empty())
        page += fmt::format("\n## `{}`\n\n{}\n", path, help);
    if (!rows.empty())
        page += "\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n" + rows;
    page += inner;
}

} // namespace

std::string PresetReference(EffectCatalogue effects)
{
    Preset preset;
    std::string extends;
    const Keys keys = FileKeysOf(preset, extends, effects);

    std::string page = R"(# Preset reference

Every key of a preset. `hit-ufo schema --markdown` writes this page from the declarations that the
reader uses. For a first preset, see the [designer's guide](designing.md).

A *range* is `[min, max]`, both ends included, drawn anew for each use. Text that the player sees
may be given in two languages: `name: { en: Dusk, zh: 黄昏 }`. A top-level key that starts
with `x-` is ignored, and so can hold anchors.
)";
    AddSection(page, {}, {}, keys);
    return page;
}

} // namespace ufo
