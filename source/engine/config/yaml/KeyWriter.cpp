#include "engine/config/yaml/KeyWriter.h"

#include "engine/config/LocalText.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/math/Random.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <cstddef>
#include <variant>
#include <vector>

namespace ufo {

namespace {

class Writer
{
public:
    void WriteMap(const Keys& keys)
    {
        m_out << (FitsOneLine(keys) ? YAML::Flow : YAML::Block) << YAML::BeginMap;
        WriteEntries(keys);
        m_out << YAML::EndMap;
    }

    void WriteField(const Field& field)
    {
        std::visit([this](const auto& typed) { this->Write(typed); }, field);
    }

    std::string Text() const { return m_out.c_str(); }

private:
    static bool FitsOneLine(const Keys& keys)
    {
        constexpr std::size_t kMostOnALine = 6;
        const auto* variant =
            keys.empty() ? nullptr : std::get_if<VariantField>(&keys.front().field);
        if (variant != nullptr)
            return !HasList(keys) && !HasList(variant->keys());
        return keys.size() <= kMostOnALine && std::ranges::none_of(keys, [](const Key& key) {
                   return std::holds_alternative<GroupField>(key.field) ||
                          std::holds_alternative<ListField>(key.field) ||
                          std::holds_alternative<PickField>(key.field);
               });
    }

    static bool HasList(const Keys& keys)
    {
        return std::ranges::any_of(
            keys, [](const Key& key) { return std::holds_alternative<ListField>(key.field); });
    }

    /// Written out in each of hundreds of entries, "all of them" would pass the limit on size.
    static bool IsLongDefault(const Key& key)
    {
        constexpr std::size_t kLongList = 20;
        const auto* picks = std::get_if<PickField>(&key.field);
        return picks != nullptr && picks->value->size() > kLongList && picks->IsDefault();
    }

    void WriteEntries(const Keys& keys)
    {
        for (const Key& key : keys)
        {
            if (!key.isWritten || IsLongDefault(key))
                continue;
            m_out << std::string(key.name);
            WriteField(key.field);
        }
    }

    /// Quoted unless it is a plain word, so that no id can turn into YAML.
    void WriteId(const std::string& id)
    {
        const bool isPlain =
            id.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos &&
            !ParseFlag(id);
        m_out << (isPlain ? YAML::Auto : YAML::DoubleQuoted) << id;
    }

    // fmt gives the shortest digits that read back exactly.
    void Write(const NumberField& field)
    {
        std::visit([this](const auto* value) { m_out << fmt::to_string(*value); }, field.value);
    }

    void Write(const RangeField& field)
    {
        const Range range = *field.value;
        if (range.min == range.max)
            m_out << fmt::to_string(range.min);
        else
            m_out << YAML::Flow
                  << std::vector{fmt::to_string(range.min), fmt::to_string(range.max)};
    }

    void Write(const FlagField& field) { m_out << *field.value; }
    void Write(const TextField& field) { m_out << YAML::DoubleQuoted << *field.value; }
    void Write(const HashField& field) { m_out << YAML::DoubleQuoted << ToHex(*field.value); }
    void Write(const ColourField& field) { m_out << YAML::DoubleQuoted << ToHex(*field.value); }
    void Write(const WordField& field) { m_out << std::string(field.words[field.get()]); }
    void Write(const GroupField& field) { WriteMap(field.keys); }

    void Write(const NumberOrWordField& field)
    {
        if (*field.word)
            m_out << std::string(field.words[**field.word]);
        else
            Write(field.number);
    }

    void Write(const NumbersField& field)
    {
        m_out << YAML::Flow << YAML::BeginSeq;
        for (const float number : *field.value)
            m_out << fmt::to_string(number);
        m_out << YAML::EndSeq;
    }

    void Write(const PointsField& field)
    {
        m_out << YAML::Flow << YAML::BeginSeq;
        for (const Vec2 point : *field.value)
            m_out << std::vector{fmt::to_string(point.x), fmt::to_string(point.y)};
        m_out << YAML::EndSeq;
    }

    void Write(const OpenMapField& /*field*/) { m_out << YAML::DoubleQuoted << ""; }

    void Write(const PlainOrGroupField& field)
    {
        if (*field.isGroup)
            WriteMap(field.keys());
        else
            std::visit([this](const auto& plain) { this->Write(plain); }, field.plain);
    }

    void Write(const TextsField& field)
    {
        m_out << YAML::Flow << YAML::BeginSeq;
        for (const std::string& text : *field.value)
            m_out << YAML::DoubleQuoted << text;
        m_out << YAML::EndSeq;
    }

    void Write(const TextMapField& field)
    {
        m_out << YAML::Flow << YAML::BeginMap;
        for (const auto& [name, text] : *field.value)
        {
            WriteId(name);
            m_out << YAML::DoubleQuoted << text;
        }
        m_out << YAML::EndMap;
    }

    void Write(const BytesField& field)
    {
        m_out << YAML::DoubleQuoted
              << YAML::EncodeBase64(reinterpret_cast<const unsigned char*>(field.value->data()),
                                    field.value->size());
    }

    void Write(const LocalTextField& field)
    {

        if (field.value->chinese.empty())
            Write(TextField{&field.value->english});
        else
            WriteMap(KeysOf(*field.value));
    }

    void Write(const PickField& field)
    {
        const Ids ids = field.ids();
        const std::vector<Pick>& picks = *field.value;
        if (field.form == PickField::Form::One && !picks.empty())
            return WriteId(ids[picks.front().index]);

        const bool isWeighted =
            std::ranges::any_of(picks, [](const Pick& pick) { return pick.weight != 1; });
        m_out << YAML::Flow << (isWeighted ? YAML::BeginMap : YAML::BeginSeq);
        for (const Pick& pick : picks)
        {
            WriteId(ids[pick.index]);
            if (isWeighted)
                m_out << fmt::to_string(pick.weight);
        }
        m_out << (isWeighted ? YAML::EndMap : YAML::EndSeq);
    }

    void Write(const ListField& field)
    {
        const Ids ids = field.ids();
        m_out << (ids.empty() ? YAML::Flow : YAML::Block)
              << (field.isNamed ? YAML::BeginMap : YAML::BeginSeq);
        for (std::size_t i = 0; i < ids.size(); ++i)
        {
            if (field.isNamed)
                WriteId(ids[i]);
            WriteMap(field.keysAt(i));
        }
        m_out << (field.isNamed ? YAML::EndMap : YAML::EndSeq);
    }

    void Write(const VariantField& field)
    {
        m_out << std::string(field.options[field.get()].word);
        WriteEntries(field.keys());
    }

    YAML::Emitter m_out;
};

} // namespace

std::string WriteKeys(const Keys& keys)
{
    Writer writer;
    writer.WriteMap(keys);
    return writer.Text() + '\n';
}

std::string WriteValue(const Field& field)
{
    Writer writer;
    writer.WriteField(field);
    return writer.Text();
}

} // namespace ufo
