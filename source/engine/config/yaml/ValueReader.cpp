#include "engine/config/yaml/ValueReader.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/LineSyntax.h"
#include "engine/config/yaml/Scalars.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <variant>

namespace ufo {

void ValueReader::Read(const NumberField& field, const YamlNode& node)
{
    if (const auto number = Number(node, field.limits))
        std::visit([&]<typename Type>(Type* value) { *value = static_cast<Type>(*number); },
                   field.value);
}

void ValueReader::Read(const RangeField& field, const YamlNode& node)
{
    const bool isPair = node.kind == YamlNode::Kind::List;
    if (isPair && node.children.size() != 2)
    {
        if (node.children.size() == 1 && SlipIn(node.children[0].text))
            Refuse(node.children[0], {}, {});
        else
            AddError(m_diagnostics, node.place,
                     Tr("'{}' takes one number or [min, max], not a list of {}", m_name,
                        node.children.size()),
                     node.children.size() > 2
                         ? "if a comma was meant as a decimal comma, write a point: 1.5"
                         : "write, say, 2 or [1, 2]");
        return;
    }
    // The ways in which people write a range when they do not know this one.
    if (node.kind == YamlNode::Kind::Map ||
        (!ParseNumber(node.text) && (node.text.find_first_of("-~ ", 1) != std::string::npos ||
                                     node.text.find("..") != std::string::npos)))
        return Refuse(node, Tr("'{}' takes one number or [min, max]", m_name),
                      "write, say, 2 or [1, 2]");
    const std::optional<double> min = Number(isPair ? node.children[0] : node, field.limits);
    const std::optional<double> max = isPair ? Number(node.children[1], field.limits) : min;
    if (min && max && *min > *max)
        AddError(m_diagnostics, node.place, Tr("the min of '{}' is greater than its max", m_name),
                 Tr("write [{}, {}]{}", *max, *min,
                    m_name == "angle" ? Tr(", or go below 0 to cross the right: [-10, 10]") : ""));
    else if (min && max)
        *field.value = {static_cast<float>(*min), static_cast<float>(*max)};
}

void ValueReader::Read(const FlagField& field, const YamlNode& node)
{
    if (!ExpectScalar(node, "true or false"))
        return;
    if (const auto flag = ParseFlag(node.text))
        *field.value = *flag;
    else
        Refuse(node, Tr("'{}' must be true or false, not '{}'", m_name, node.text),
               "write true or false");
}

void ValueReader::Read(const TextField& field, const YamlNode& node)
{
    if (!ExpectScalar(node, "text"))
        return;
    *field.value = node.text.substr(0, node.text.find_last_not_of(" \n") + 1);

    // "Wave #2" loses its end. A comment that is meant has a space after its hash.
    const std::string_view line = node.place.Rest();
    const std::size_t after = node.text.size() + 2;
    if (line.starts_with(node.text + " #") && line.size() > after && line[after] != ' ')
        AddWarning(m_diagnostics, node.place,
                   "the '#' starts a comment, so the text ends before it",
                   "put the text in quotes, or a space after the '#'");

    // An unclosed quote ends at the next one, and yaml-cpp does not mind how far away that is.
    const std::string_view below = Place{node.place.file, node.place.line + 1, 0}.Rest();
    if (line.find_first_of("\"'") == 0 && QuoteEnd(line, 0) == kNowhere && HasColon(below) &&
        std::cmp_less_equal(below.find_first_not_of(' '), node.keyPlace.byte))
        AddWarning(m_diagnostics, node.place,
                   "this quote is never closed on its line, so the text takes in the keys below",
                   "close it");
}

void ValueReader::Read(const HashField& field, const YamlNode& node)
{
    if (const auto hash = ParseHash(node.text))
        *field.value = *hash;
    else
        Refuse(node, Tr("'{}' must be 16 hex digits", m_name),
               "the file is damaged, or was cut short");
}

void ValueReader::Read(const ColourField& field, const YamlNode& node)
{
    if (!ExpectScalar(node, "a colour"))
        return;
    if (const auto colour = ParseColour(node.text))
        *field.value = *colour;
    else if (node.text.starts_with('#') || ParseColour('#' + node.text))
        Refuse(node, Tr("'{}' is not a colour", node.text),
               R"(write "#rrggbb" or "#rgb", in hex digits)");
    else
        Refuse(node, Tr("unknown colour '{}'", node.text), Suggest(node.text, ColourNames()));
}

void ValueReader::Read(const WordField& field, const YamlNode& node)
{
    if (const auto index = Choose(node, Ids(field.words.begin(), field.words.end()), m_name))
        field.set(*index);
}

void ValueReader::Read(const PickField& field, const YamlNode& node)
{
    const Ids ids = field.ids();
    const auto pick = [&](const YamlNode& name, const YamlNode* weight = nullptr) {
        if (name.isWithdrawn && field.form != PickField::Form::One &&
            std::ranges::count(ids, Folded(name.text), Folded) == 0)
            return;
        const std::optional<std::size_t> index = Choose(name, ids, field.noun);
        if (!index)
            return;
        Pick& added = field.value->emplace_back(Pick{*index});
        if (weight != nullptr)
            ValueReader(weight->key, m_diagnostics)
                .Read(NumberField{&added.weight, kWeightLimits}, *weight);
    };
    // A list that could not be read has been reported, and each of its ids would only be so again.
    if (ids.empty() && HasErrors(m_diagnostics))
        return;

    field.value->clear();
    if (node.children.size() > field.maxCount)
        AddError(m_diagnostics, node.place,
                 Tr("'{}' passes the limit of {} entries", m_name, field.maxCount), "name fewer");
    else if (node.kind == YamlNode::Kind::List && field.form != PickField::Form::One)
    {
        for (const YamlNode& name : node.children)
            pick(name);
    }
    else if (node.kind == YamlNode::Kind::Map && field.form == PickField::Form::Weighted)
    {
        for (const YamlNode& entry : node.children)
        {
            if (const auto slip = CommaSlipIn(entry))
                AddError(m_diagnostics, entry.keyPlace, slip->cause, slip->mend);
            else
                pick({.kind = YamlNode::Kind::Scalar,
                      .place = entry.keyPlace,
                      .text = entry.key,
                      .isWithdrawn = entry.isWithdrawn},
                     &entry);
        }
    }
    else if (ExpectScalar(node, field.form == PickField::Form::One ? "one id" : "a list of ids"))
        pick(node);
}

std::optional<std::size_t> ValueReader::Choose(const YamlNode& node, const Ids& choices,
                                               std::string_view noun)
{
    if (IsFull(m_diagnostics) || !ExpectScalar(node, "a name"))
        return std::nullopt;
    const auto found = std::ranges::find(choices, Folded(node.text), Folded);
    if (found != choices.end() && !found->empty())
        return static_cast<std::size_t>(found - choices.begin());
    if (node.isWithdrawn)
    {
        Refuse(node, Tr("'{}' has been removed with null, but is needed here", node.text),
               "keep it, or change this as well");
        return std::nullopt;
    }
    const bool lacksBrackets = node.text.find(',') != std::string::npos;
    Refuse(node, Tr("unknown {} '{}'", Translated(noun), node.text),
           lacksBrackets ? Tr("a list needs brackets: [{}]", node.text)
                         : Suggest(node.text, choices));
    return std::nullopt;
}

std::optional<double> ValueReader::Number(const YamlNode& node, const Limits& limits)
{
    if (!ExpectScalar(node, "a number"))
        return std::nullopt;
    const std::optional<double> number = ParseNumber(node.text);
    std::string withPoint = node.text;
    std::ranges::replace(withPoint, ',', '.');
    const std::string allowed = Tr("write {}", Describe(limits));

    if (!number && ParseNumber(withPoint) && !withPoint.ends_with('.'))
        Refuse(node, Tr("'{}' is written with a decimal comma", node.text),
               Tr("write {} for a fraction, or leave the comma out for thousands", withPoint));
    else if (!number)
        Refuse(node, Tr("'{}' must be a finite number, not '{}'", m_name, node.text), allowed);
    else if (*number < limits.min || *number > limits.max)
        Refuse(node,
               Tr("'{}' must be from {} to {}, not {}", m_name, limits.min, limits.max, node.text),
               allowed);
    else if (limits.precision == Precision::Whole && *number != std::floor(*number))
        Refuse(node, Tr("'{}' must be a whole number, not {}", m_name, node.text), allowed);
    else
        return number;
    return std::nullopt;
}

bool ValueReader::ExpectScalar(const YamlNode& node, std::string_view wanted)
{
    if (node.kind == YamlNode::Kind::Scalar)
        return true;
    const std::string_view line = node.place.Rest();
    const std::size_t hash = line.find('#');
    const std::string_view comment =
        hash == std::string_view::npos ? ""
                                       : line.substr(hash, line.find_first_of(" ,}", hash) - hash);

    if (node.kind != YamlNode::Kind::Null)
        AddError(m_diagnostics, node.place,
                 node.kind == YamlNode::Kind::List
                     ? Tr("'{}' takes {}, not a list", m_name, Translated(wanted))
                     : Tr("'{}' takes {}, not a map", m_name, Translated(wanted)),
                 wanted.find("text") != std::string_view::npos
                     ? "put it in quotes, since it has brackets or ': ' in it"
                 : node.keyPlace.line == node.place.line
                     ? Tr("write {}, with no brackets", Translated(wanted))
                     : "check the indentation of the lines below it");
    else if (comment.size() > 1)
        AddError(m_diagnostics,
                 {node.place.file, node.place.line, node.place.byte + static_cast<int>(hash)},
                 Tr("without quotes, {} is a comment and '{}' has no value", comment, m_name),
                 Tr("write \"{}\"", comment));
    else
        AddError(m_diagnostics, node.place, Tr("'{}' has no value", m_name),
                 Tr("give it {}, or remove it", Translated(wanted)));
    return false;
}

void ValueReader::Refuse(const YamlNode& node, const std::string& cause, const std::string& fix)
{
    // A slip of the keyboard is the better explanation, where there is one.
    const auto slip = SlipIn(node.text);
    AddError(m_diagnostics, node.place, slip ? slip->cause : cause, slip ? slip->mend : fix);
}

std::optional<Slip> CommaSlipIn(const YamlNode& entry)
{
    if (entry.kind != YamlNode::Kind::Null)
        return std::nullopt;
    if (entry.key.find("：") != std::string::npos)
        return {{Tr("'{}' has a Chinese colon", entry.key),
                 "type an English ':', and a space after it"}};
    if (entry.key.find(':') != std::string::npos)
        return {{Tr("'{}' has no space after its colon", entry.key), "add one"}};
    if (ParseNumber(entry.key))
        return {{Tr("a decimal comma has cut '{}' off from its number", entry.key),
                 "write a point: 1.5"}};
    if (entry.key.find(' ') != std::string::npos)
        return {
            {Tr("a comma has cut '{}' off from its text", entry.key), "put the text in quotes"}};
    return std::nullopt;
}

} // namespace ufo
