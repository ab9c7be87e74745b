#pragma once

#include "engine/config/Limits.h"
#include "engine/config/LocalText.h"
#include "engine/config/Place.h"
#include "engine/math/Colour.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

// A key of a YAML file, declared once and bound to the variable that it fills. The reader, the
// writer, the schema and the reference page all walk the same declarations. A key's default is
// whatever its variable holds before reading.

struct Key;
using Keys = std::vector<Key>;
using Ids = std::vector<std::string>;

/// Whether they are each entry of a list that long, in order and unweighted.
bool AreAll(const std::vector<Pick>& picks, std::size_t count);

struct NumberField
{
    std::variant<float*, int*, std::int64_t*> value;
    Limits limits;
};

struct RangeField
{
    Range* value;
    Limits limits;
};

/// A number, or one of a few keywords in its place.
struct NumberOrWordField
{
    NumberField number;
    std::span<const std::string_view> words;
    std::optional<std::size_t>* word; ///< Nothing while it holds a number.
};

struct NumbersField
{
    std::vector<float>* value;
    Limits limits;
    std::size_t maxCount = 0;
};

/// Each is written `[x, y]`, or `{ x: ..., y: ... }`.
struct PointsField
{
    std::vector<Vec2>* value;
    Limits limits;
    std::size_t maxCount = 0;
};

/// Written in base64.
struct BytesField
{
    std::string* value;
};

struct FlagField
{
    bool* value;
};

struct TextField
{
    std::string* value;
    std::span<const std::string_view> words{}; ///< Some that it may be, for an editor to offer.
    std::string_view noun{};                   ///< What else it may name, for the same.
};

struct TextsField
{
    std::vector<std::string>* value;
    std::size_t maxCount = 0;
};

/// From names to texts.
struct TextMapField
{
    std::vector<std::pair<std::string, std::string>>* value;
    std::size_t maxCount = 0;
    std::span<const std::string_view> names{}; ///< Some that it may have, for an editor to offer.
};

/// Written as 16 hex digits.
struct HashField
{
    std::uint64_t* value;
};

struct LocalTextField
{
    LocalText* value;
};

struct ColourField
{
    Colour* value;
};

/// One of a few keywords, kept as an enum. See WordOf.
struct WordField
{
    std::span<const std::string_view> words;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
};

/// Names entries of a named list that is declared elsewhere in the file.
struct PickField
{
    enum class Form
    {
        One,
        List,
        Weighted
    };
    enum class Default
    {
        None,
        All
    };

    std::vector<Pick>* value;
    std::string_view noun;
    std::function<Ids()> ids;
    Form form = Form::List;
    Default whenAbsent = Default::None;
    std::size_t maxCount = 2000;
    std::span<const std::string_view> words{}; ///< Those of the ids that every file has.

    /// Whether it holds what it would if its key were absent.
    bool IsDefault() const;
};

struct GroupField
{
    Keys keys;
};

/// A plain value, or a group in its place.
struct PlainOrGroupField
{
    std::variant<NumberField, RangeField, PickField> plain;
    std::function<Keys()> keys; ///< Asked for only if the group is wanted.
    bool* isGroup;
    std::string_view noun;   ///< The schema and the reference describe each such group once.
    std::string_view mark{}; ///< If there is one, a map without this key is taken for a slip.
};

/// A map whose names are the user's own, and which is used up before the keys are read. It is
/// declared so that the schema and the reference can describe it.
struct OpenMapField
{
    std::string_view takes;
    Keys entry; ///< None, or one that is like each of its entries.
};

/// Any number of groups of one kind: a list, or a map from ids. See ListOf.
struct ListField
{
    bool isNamed = false;
    std::size_t maxCount = 0;
    std::function<Ids()> ids; ///< Empty strings, unless named.
    std::function<void(const Ids&)> reset;
    std::function<Keys(std::size_t)> keysAt;
    bool mayBeEmpty = true;
};

/// A keyword that brings further keys into its group, as `shape: circle` might bring `radius`.
struct VariantField
{
    struct Option
    {
        std::string_view word;
        std::string_view help;
    };

    std::vector<Option> options;
    std::function<std::size_t()> get;
    std::function<void(std::size_t)> set;
    std::function<Keys()> keys; ///< Those of the option that is set.
    /// What an option is called. The schema and the reference describe each noun once, so an
    /// option's keys may hold more of its own kind.
    std::string_view noun{};
};

using Field = std::variant<NumberField, RangeField, FlagField, TextField, HashField, LocalTextField,
                           ColourField, WordField, PickField, GroupField, ListField, VariantField,
                           NumberOrWordField, NumbersField, PointsField, BytesField, TextsField,
                           TextMapField, PlainOrGroupField, OpenMapField>;

struct Key
{
    std::string_view name;
    Field field;
    std::string_view help{};
    bool isRequired = false;
    bool isWritten = true;
    std::string_view needs{};    ///< A key that must stand beside this one.
    std::string_view excludes{}; ///< A key that must not.
    std::string_view alias{};    ///< Another spelling, which is read but never written.
    std::string_view unless{};   ///< Beside this key it is not required, and needs no other.
    bool* isGiven = nullptr;     ///< For a key that has no default: the reader sets it.
    Mention* mention = nullptr;
    std::string_view unlessToo{}; ///< A second `unless`.

    Key Required() &&
    {
        isRequired = true;
        return std::move(*this);
    }
    Key Unless(std::string_view other) &&
    {
        (unless.empty() ? unless : unlessToo) = other;
        return std::move(*this);
    }

    Key Optional(bool& flag) &&
    {
        isGiven = &flag;
        isWritten = flag;
        return std::move(*this);
    }

    Key NotedIn(Mention& where) &&
    {
        mention = &where;
        return std::move(*this);
    }

    Key Or(std::string_view other) &&
    {
        alias = other;
        return std::move(*this);
    }
    Key WrittenIf(bool condition) &&
    {
        isWritten = condition;
        return std::move(*this);
    }
    Key Needs(std::string_view other) &&
    {
        needs = other;
        return std::move(*this);
    }
    Key Excludes(std::string_view other) &&
    {
        excludes = other;
        return std::move(*this);
    }
};

/// The long form of a text: one key for each language.
Keys KeysOf(LocalText& text);

} // namespace ufo
