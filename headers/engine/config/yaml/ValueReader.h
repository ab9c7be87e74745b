#pragma once

#include "engine/config/Diagnostic.h"
#include "engine/config/Key.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/YamlNode.h"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ufo {

/// Reads the value of one key into its variable, or says what is wrong with it and leaves the
/// variable alone. One Read for each kind of field that holds no further keys.
class ValueReader
{
public:
    ValueReader(std::string_view keyName, Diagnostics& diagnostics)
        : m_name(keyName), m_diagnostics(diagnostics)
    {}

    void Read(const NumberField& field, const YamlNode& node);
    void Read(const RangeField& field, const YamlNode& node);
    void Read(const FlagField& field, const YamlNode& node);
    void Read(const TextField& field, const YamlNode& node);
    void Read(const HashField& field, const YamlNode& node);
    void Read(const ColourField& field, const YamlNode& node);
    void Read(const WordField& field, const YamlNode& node);
    void Read(const PickField& field, const YamlNode& node);
    void Read(const NumberOrWordField& field, const YamlNode& node);
    void Read(const NumbersField& field, const YamlNode& node);
    void Read(const PointsField& field, const YamlNode& node);
    void Read(const BytesField& field, const YamlNode& node);
    void Read(const TextsField& field, const YamlNode& node);
    void Read(const TextMapField& field, const YamlNode& node);
    void Read(const OpenMapField& /*field*/, const YamlNode& /*node*/) {}

    /// The place of the node's word among the choices, in any letter case.
    std::optional<std::size_t> Choose(const YamlNode& node, const Ids& choices,
                                      std::string_view noun);

private:
    std::optional<double> Number(const YamlNode& node, const Limits& limits);
    bool ExpectList(const YamlNode& node, std::size_t maxCount, std::string_view example);
    bool ExpectScalar(const YamlNode& node, std::string_view wanted);
    void Refuse(const YamlNode& node, const std::string& cause, const std::string& fix);

    std::string_view m_name;
    Diagnostics& m_diagnostics;
};

/// Between braces a comma ends a value, and what follows it becomes a key with none.
std::optional<Slip> CommaSlipIn(const YamlNode& entry);

} // namespace ufo
