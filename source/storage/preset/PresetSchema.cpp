#include "storage/preset/PresetSchema.h"

#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/KeyWriter.h"
#include "engine/config/yaml/Scalars.h"
#include "model/preset/Preset.h"
#include "storage/keys/PresetKeys.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

namespace {

using Json = nlohmann::ordered_json;

/// A file that extends another may leave out what is required of a map, since maps merge.
enum class Demand
{
    Whole,
    Partial
};

Json ObjectSchema(const Keys& keys, Demand demand, Json& definitions);

Json NumberSchema(const Limits& limits)
{
    return {{"type", limits.precision == Precision::Whole ? "integer" : "number"},
            {"minimum", Json::parse(fmt::to_string(limits.min))},
            {"maximum", Json::parse(fmt::to_string(limits.max))}};
}

Json AnyOf(std::vector<Json> choices)
{
    return {{"anyOf", std::move(choices)}};
}

/// Tells an editor what a text names, so that it can offer those that there are.
Json WithNoun(std::string_view noun, Json schema)
{
    if (!noun.empty())
        schema["x-names"] = noun;
    return schema;
}

/// Under `extends`, null removes what is inherited.
Json OrNull(Json schema, Demand demand)
{
    if (demand == Demand::Whole)
        return schema;
    if (schema.contains("type"))
        schema["type"] = Json::array({schema["type"], "null"});
    else if (schema.contains("enum"))
        schema["enum"].push_back(nullptr);
    else
        schema["anyOf"].push_back({{"type", "null"}});
    return schema;
}

struct FieldSchema
{
    Demand demand;
    Json& definitions;
    Json string{{"type", "string"}};

    Json operator()(const NumberField& field) const
    {
        Json schema = NumberSchema(field.limits);
        if (const Json initial = Json::parse(WriteValue(field)); initial >= schema["minimum"])
            schema["default"] = initial;
        return schema;
    }

    Json operator()(const RangeField& field) const
    {
        const Json number = NumberSchema(field.limits);
        return AnyOf(
            {number, {{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}}});
    }

    Json operator()(const FlagField& field) const
    {
        return {{"type", "boolean"}, {"default", *field.value}};
    }
    Json operator()(const TextField& field) const
    {
        return WithNoun(field.noun, TextOr(field.words));
    }
    Json operator()(const TextsField& /*field*/) const
    {
        return {{"type", "array"}, {"items", WithNoun("picture", string)}};
    }
    Json operator()(const HashField& /*field*/) const { return string; }
    Json operator()(const GroupField& field) const
    {
        return ObjectSchema(field.keys, demand, definitions);
    }
    Json TextOr(std::span<const std::string_view> words) const
    {
        return words.empty() ? string
                             : AnyOf({{{"enum", Ids(words.begin(), words.end())}}, string});
    }

    Json operator()(const TextMapField& field) const
    {
        const Json text = WithNoun("sound", OrNull(string, demand));
        Json schema{{"type", "object"}, {"additionalProperties", text}};
        for (const std::string_view name : field.names)
            schema["properties"][std::string(name)] = text;
        return schema;
    }

    Json operator()(const OpenMapField& field) const
    {
        if (field.entry.empty())
            return {{"type", "object"}};
        // An entry may have blanks to fill in, so it is offered and not demanded.
        const Json offered = std::visit(*this, field.entry.front().field);
        return {
            {"type", "object"},
            {"additionalProperties", AnyOf({offered, {{"type", Json::array({"array", "null"})}}})}};
    }

    Json operator()(const PlainOrGroupField& field) const
    {
        const std::string noun(field.noun);
        if (!definitions.contains(noun))
        {
            const Json group = ObjectSchema(field.keys(), Demand::Whole, definitions);
            definitions[noun] = group;
        }
        Json schema = std::visit(*this, field.plain);
        if (!schema.contains("anyOf"))
            schema = schema.contains("default")
                         ? Json{{"anyOf", Json::array({schema})}, {"default", schema["default"]}}
                         : AnyOf({schema});
        schema["anyOf"].push_back({{"$ref", "#/definitions/" + noun}});
        return schema;
    }

    Json operator()(const WordField& field) const
    {
        return {{"enum", Ids(field.words.begin(), field.words.end())},
                {"default", WriteValue(field)}};
    }
    Json operator()(const VariantField& /*field*/) const { return string; }

    Json operator()(const BytesField& /*field*/) const { return string; }

    Json operator()(const NumberOrWordField& field) const
    {
        return AnyOf({NumberSchema(field.number.limits),
                      {{"enum", Ids(field.words.begin(), field.words.end())}}});
    }

    Json operator()(const NumbersField& field) const
    {
        return {{"type", "array"}, {"items", NumberSchema(field.limits)}};
    }

    Json operator()(const PointsField& field) const
    {
        const Json number = NumberSchema(field.limits);
        const Json pair{{"type", "array"}, {"items", number}, {"minItems", 2}, {"maxItems", 2}};
        const Json map{{"type", "object"},
                       {"additionalProperties", false},
                       {"properties", {{"x", number}, {"y", number}}},
                       {"required", Json::array({"x", "y"})}};
        return {{"type", "array"}, {"items", AnyOf({pair, map})}};
    }

    Json operator()(const LocalTextField& field) const
    {
        return AnyOf({string, ObjectSchema(KeysOf(*field.value), demand, definitions)});
    }

    Json operator()(const ColourField& /*field*/) const
    {
        return WithNoun("colour",
                        AnyOf({{{"enum", ColourNames()}},
                               {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}}}));
    }

    Json operator()(const PickField& field) const
    {
        const std::string_view noun = field.words.empty() ? field.noun : "disk";
        std::vector<Json> forms(1, WithNoun(noun, TextOr(field.words)));
        if (field.form != PickField::Form::One)
            forms.push_back({{"type", "array"}, {"items", WithNoun(noun, string)}});
        if (field.form == PickField::Form::Weighted)
            forms.push_back({{"type", "object"},
                             {"propertyNames", WithNoun(noun, string)},
                             {"additionalProperties", NumberSchema(kWeightLimits)}});
        return AnyOf(forms);
    }

    Json operator()(const ListField& field) const
    {
        field.reset({"id"});
        if (field.isNamed)
            return {{"type", "object"},
                    {"additionalProperties",
                     OrNull(ObjectSchema(field.keysAt(0), demand, definitions), demand)}};
        return {{"type", "array"},
                {"items", ObjectSchema(field.keysAt(0), Demand::Whole, definitions)}};
    }
};

/// `excuse` is one more key beside which it is not required.
void Require(Json& schema, const Key& key, std::string_view excuse = {})
{
    std::vector<Json> ways;
    for (const std::string_view name : {key.name, key.alias, key.unless, key.unlessToo, excuse})
    {
        if (!name.empty())
            ways.push_back({{"required", Json::array({name})}});
    }
    if (ways.size() == 1)
        schema["required"].push_back(key.name);
    else
        schema["allOf"].push_back(AnyOf(ways));
}

/// One form for each option of the first key. It is defined once, so it can hold itself.
Json VariantSchema(const Keys& keys, Json& definitions)
{
    const Key& key = keys.front();
    const auto& field = std::get<VariantField>(key.field);
    const std::string noun(field.noun);
    Json reference{{"$ref", "#/definitions/" + noun}};
    if (definitions.contains(noun))
        return reference;

    definitions[noun] = true;
    Json common = ObjectSchema(Keys(keys.begin() + 1, keys.end()), Demand::Whole, definitions);
    common.erase("additionalProperties");
    Require(common, key);
    for (std::size_t i = 0; i < field.options.size(); ++i)
    {
        field.set(i);
        Json form = ObjectSchema(field.keys(), Demand::Whole, definitions);
        for (const std::string_view name : {key.name, key.alias})
        {
            if (!name.empty())
                form["properties"][std::string(name)] = {
                    {"const", field.options[i].word},
                    {"description", Translated(field.options[i].help)}};
        }
        for (const auto& shared : common["properties"].items())
            form["properties"][shared.key()] = true;
        common["anyOf"].push_back(form);
    }
    definitions[noun] = common;
    return reference;
}

Json ObjectSchema(const Keys& keys, Demand demand, Json& definitions)
{
    if (!keys.empty() && std::holds_alternative<VariantField>(keys.front().field))
        return VariantSchema(keys, definitions);

    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const Key& key : keys)
    {
        Json property = OrNull(std::visit(FieldSchema{demand, definitions}, key.field), demand);
        if (!key.help.empty())
            property["description"] = Translated(key.help);
        if (key.isRequired || key.isGiven != nullptr)
            property.erase("default");
        schema["properties"][std::string(key.name)] = property;
        if (!key.alias.empty())
            schema["properties"][std::string(key.alias)] = property;
        if (key.isRequired && demand == Demand::Whole)
            Require(schema, key, keys.back().name == "like" ? "like" : "");
        if (std::holds_alternative<ListField>(key.field) ||
            std::holds_alternative<PickField>(key.field) ||
            std::holds_alternative<TextsField>(key.field))
            schema["patternProperties"]["\\+$"] = {
                {"type", "array"}, {"description", Tr("Adds to the list that is inherited.")}};
    }
    return schema;
}

/// Only what an object's schema requires, at every depth.
Json Requirements(const Json& schema)
{
    Json kept = Json::object();
    for (const char* demand : {"required", "allOf"})
    {
        if (schema.contains(demand))
            kept[demand] = schema[demand];
    }
    const Json properties = schema.value("properties", Json::object());
    for (const auto& property : properties.items())
    {
        if (const Json inner = Requirements(property.value()); !inner.empty())
            kept["properties"][property.key()] = inner;
    }
    if (const Json entry = schema.value("additionalProperties", Json()); entry.is_object())
        kept["additionalProperties"] = Requirements(entry);
    return kept;
}

} // namespace

std::string PresetSchema(StepCatalogue catalogue)
{
    Preset preset;
    UsedUp usedUp;
    const Keys keys = FileKeysOf(preset, usedUp, catalogue);

    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", Tr("Hit UFO preset")}};
    Json definitions = Json::object();
    schema.update(ObjectSchema(keys, Demand::Partial, definitions));
    schema["patternProperties"]["^x-"]["description"] = Tr("Ignored: a place to keep anchors.");
    schema["if"]["not"]["required"].push_back("extends");
    schema["then"] = Requirements(ObjectSchema(keys, Demand::Whole, definitions));
    schema["definitions"] = definitions;
    return schema.dump(2) + '\n';
}

} // namespace ufo
