#include "engine/config/yaml/KeyReader.h"

#include "engine/Unicode.h"
#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Lookalikes.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/config/yaml/ValueReader.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

namespace {

class MapReader
{
public:
    MapReader(const YamlNode& map, std::string_view owner, Diagnostics& diagnostics)
        : m_map(map), m_owner(owner), m_diagnostics(diagnostics)
    {}

    void ReadAll(const Keys& keys)
    {
        // All the ids come first, since an entry may name one that is read after it.
        for (const Key& key : keys)
            ReadIds(key);
        for (const Key& key : keys)
        {
            m_known.emplace_back(key.name);
            const YamlNode* node = FindInAnySpelling(key);
            if (node == nullptr && IsRequired(key))
                node = FindMisspelt(key, keys);
            if (node == nullptr)
            {
                NoteAbsent(key);
                continue;
            }
            NotePresent(key, *node);
            CheckCompany(key, *node);
            if (HasSwallowedKey(*node, keys))
                continue;
            std::visit([&](const auto& field) { this->Read(key, field, *node); }, key.field);
        }
    }

    void RefuseUnknownKeys()
    {
        for (const YamlNode& child : m_map.children)
        {
            if (m_areAllKeysKnown && !IsFull(m_diagnostics) && IsUnknown(child))
                RefuseUnknown(child);
        }
    }

private:
    template <typename PlainField>
    void Read(const Key& key, const PlainField& field, const YamlNode& node)
    {
        ValueReader(key.name, m_diagnostics).Read(field, node);
    }

    void Read(const Key& key, const LocalTextField& field, const YamlNode& node)
    {
        if (node.kind == YamlNode::Kind::Scalar)
            m_texts.push_back(&node);

        if (node.kind == YamlNode::Kind::Map)
            ReadKeys(KeysOf(*field.value), node, key.name, m_diagnostics);
        else
            Read(key, TextField{&field.value->english}, node);
        // Without a plain colon and its space, both languages run together into one text.
        const std::string& text = field.value->english;
        if (text.find("zh：") != std::string::npos)
            AddError(m_diagnostics, node.place, "a full-width colon stands after 'zh'",
                     "write { en: ..., zh: ... } with the keyboard set to English");
        else if (node.kind == YamlNode::Kind::Scalar && text.starts_with("en:") &&
                 text.find(" zh:") != std::string::npos)
            AddError(m_diagnostics, node.place,
                     "the colons after 'en' and 'zh' have no space after them",
                     "write 'en: ...' and 'zh: ...'");
    }

    void Read(const Key& key, const GroupField& field, const YamlNode& node)
    {
        ReadKeys(field.keys, node, key.name, m_diagnostics);
    }

    void Read(const Key& key, const PlainOrGroupField& field, const YamlNode& node)
    {
        const auto isMark = [&field](const YamlNode& child) {
            return field.mark.empty() || Folded(child.key) == field.mark ||
                   IsNearMiss(child.key, field.mark);
        };
        *field.isGroup =
            node.kind == YamlNode::Kind::Map && std::ranges::any_of(node.children, isMark);
        if (*field.isGroup)
            ReadKeys(field.keys(), node, key.name, m_diagnostics);
        else if (field.mark.empty() && node.kind != YamlNode::Kind::Scalar)
            Refuse(node, Tr("'{}' takes one name, or a map of keys", key.name),
                   Tr("write a name, or {{ {}: ..., {}: ... }}", field.keys().front().name,
                      field.keys().back().name));
        else
            std::visit([&](const auto& plain) { this->Read(key, plain, node); }, field.plain);
    }

    void Read(const Key& key, const VariantField& field, const YamlNode& node)
    {
        Ids words;
        for (const VariantField::Option& option : field.options)
            words.emplace_back(option.word);
        // A short key such as `do` is no name for what it takes.
        constexpr std::size_t kShortestNoun = 5;
        const std::string noun = node.key.size() < kShortestNoun && !field.noun.empty()
                                     ? std::string(field.noun)
                                     : Folded(node.key);
        const auto chosen = ValueReader(key.name, m_diagnostics).Choose(node, words, noun);
        m_areAllKeysKnown = chosen.has_value();
        if (!chosen)
            return;
        field.set(*chosen);
        ReadAll(field.keys());
    }

    void Read(const Key& key, const ListField& field, const YamlNode& node)
    {
        const YamlNode::Kind wanted = field.isNamed ? YamlNode::Kind::Map : YamlNode::Kind::List;
        if (node.kind != wanted && node.kind != YamlNode::Kind::Null)
            return Refuse(node,
                          field.isNamed ? Tr("'{}' must be a map from ids", key.name)
                                        : Tr("'{}' must be a list", key.name),
                          field.isNamed ? "start each entry with 'id:', and no dash"
                                        : "start each entry with '- '");
        if (node.children.empty() && (IsRequired(key) || !field.mayBeEmpty))
            return Refuse(node, Tr("'{}' is empty", key.name), "add an entry, indented under it");
        if (node.children.size() > field.maxCount)
            return Refuse(node, Tr("'{}' passes the limit of {} entries", key.name, field.maxCount),
                          "remove some");

        const Ids ids = IdsIn(node);
        field.reset(ids);
        for (std::size_t i = 0; i < ids.size(); ++i)
            ReadKeys(field.keysAt(i), node.children[i],
                     field.isNamed ? ids[i] : fmt::format("{} {}", key.name, i + 1), m_diagnostics);
    }

    static Ids IdsIn(const YamlNode& list)
    {
        Ids ids;
        for (const YamlNode& child : list.children)
            ids.push_back(child.key);
        return ids;
    }

    void ReadIds(const Key& key) const
    {
        const auto* list = std::get_if<ListField>(&key.field);
        const YamlNode* node = list != nullptr && list->isNamed ? m_map.Find(key.name) : nullptr;
        if (node != nullptr && node->kind == YamlNode::Kind::Map &&
            node->children.size() <= list->maxCount)
            list->reset(IdsIn(*node));
    }

    bool IsExcused(const Key& key) const
    {
        return (!key.unless.empty() && m_map.Find(key.unless) != nullptr) ||
               (!key.unlessToo.empty() && m_map.Find(key.unlessToo) != nullptr);
    }
    bool IsRequired(const Key& key) const { return key.isRequired && !IsExcused(key); }

    void NotePresent(const Key& key, const YamlNode& node) const
    {
        if (key.isGiven != nullptr)
            *key.isGiven = true;
        if (key.mention != nullptr)
            *key.mention = {node.Heading(),
                            static_cast<std::size_t>(&node - m_map.children.data())};
    }

    const YamlNode* FindInAnySpelling(const Key& key)
    {
        const YamlNode* usual = m_map.Find(key.name);
        const YamlNode* other = key.alias.empty() ? nullptr : m_map.Find(key.alias);
        if (other == nullptr)
            return usual;
        m_known.emplace_back(key.alias);
        if (usual != nullptr && !usual->isMerged && !other->isMerged)
            Refuse(*other,
                   Tr("'{}' is given twice: as '{}' on line {}, and here", key.alias, key.name,
                      usual->keyPlace.line + 1),
                   "keep one of the two");
        return usual == nullptr || usual->isMerged ? other : usual;
    }

    /// A key that stands too deep and lacks its ": " passes for more of the value above it.
    bool HasSwallowedKey(const YamlNode& node, const Keys& keys)
    {
        const std::string_view line = node.place.Rest();
        if (node.kind != YamlNode::Kind::Scalar || line.empty() ||
            node.place.line != node.keyPlace.line ||
            !node.text.starts_with(std::string(line) + ' '))
            return false;
        const std::string_view rest = std::string_view(node.text).substr(line.size() + 1);
        const std::string word(rest.substr(0, std::min(rest.find(':'), rest.find("："))));
        if (word == rest || std::ranges::count(keys, word, &Key::name) == 0 ||
            m_map.Find(word) != nullptr)
            return false;
        const Place below{node.place.file, node.place.line + 1, 0};
        AddError(m_diagnostics,
                 {below.file, below.line,
                  std::max(0, static_cast<int>(below.Rest().find_first_not_of(' ')))},
                 "this key stands deeper than the one above, which has a value already",
                 "line the two up, and follow each with ': '. If it is text, put it in quotes");
        return true;
    }

    /// Reading it as what was meant leaves one error, the unknown key, in place of many.
    const YamlNode* FindMisspelt(const Key& wanted, const Keys& keys) const
    {
        const auto found = std::ranges::find_if(m_map.children, [&](const YamlNode& child) {
            return std::ranges::count(keys, Folded(child.key), &Key::name) == 0 &&
                   Folded(child.key) != wanted.alias && IsNearMiss(child.key, wanted.name);
        });
        return found == m_map.children.end() ? nullptr : &*found;
    }

    void NoteAbsent(const Key& key)
    {
        if (std::holds_alternative<VariantField>(key.field))
            m_areAllKeysKnown = false;
        // Inside braces, "do:wait" is one key with no value.
        const auto runOn = std::ranges::find_if(m_map.children, [&key](const YamlNode& child) {
            return child.key.starts_with(std::string(key.name) + ':');
        });
        if (IsRequired(key) && runOn != m_map.children.end() && !m_areAllKeysKnown)
            Refuse(*runOn, Tr("'{}' has no space after its colon", runOn->key), "add one");
        else if (IsRequired(key))
            Refuse(m_map, Tr("'{}' is missing from {}", key.name, m_owner),
                   key.help.empty() ? "the file is damaged, or was cut short"
                                    : Tr("add '{}:'{}. {}", key.name,
                                         key.unless.empty() ? "" : Tr(" or '{}:'", key.unless),
                                         Translated(key.help)));
        FillIn(key);
    }

    /// Most defaults stand in their variables already. "All of them" cannot.
    static void FillIn(const Key& key)
    {
        if (const auto* group = std::get_if<GroupField>(&key.field))
            std::ranges::for_each(group->keys, FillIn);
        const auto* picks = std::get_if<PickField>(&key.field);
        if (picks == nullptr || picks->whenAbsent != PickField::Default::All)
            return;
        for (std::size_t count = picks->ids().size(), i = 0; i < count; ++i)
            picks->value->push_back({i});
    }

    void CheckCompany(const Key& key, const YamlNode& node)
    {
        if (!key.needs.empty() && !IsExcused(key) && m_map.Find(key.needs) == nullptr)
            Refuse(node, Tr("'{}' needs '{}' beside it", key.name, key.needs),
                   Tr("add '{}:'", key.needs));
        if (!key.excludes.empty() && m_map.Find(key.excludes) != nullptr)
            Refuse(node, Tr("'{}' cannot stand beside '{}'", key.name, key.excludes),
                   "keep one of the two");
    }

    bool IsUnknown(const YamlNode& child) const
    {
        return std::ranges::count(m_known, Folded(child.key)) == 0;
    }

    void RefuseUnknown(const YamlNode& child)
    {
        if (const auto slip = SlipIn(child.key))
            Refuse(child, slip->cause, slip->mend);
        else if (const auto comma = CommaSlipIn(child))
            Refuse(child, comma->cause, comma->mend);
        else if (child.kind == YamlNode::Kind::Null && m_map.children.size() == 1 &&
                 std::ranges::equal(m_known, kLanguageCodes))
            Refuse(child, "without quotes, these braces make a map and no text",
                   Tr(R"(write "{}")", '{' + child.key + '}'));
        else if (child.kind == YamlNode::Kind::Null &&
                 (std::ranges::equal(m_known, kLanguageCodes) || FollowsText(child)))
            Refuse(child, Tr("a comma has cut '{}' off from its text", child.key),
                   "put the text in quotes");
        else
            Refuse(child, Tr("unknown key '{}' in {}", child.key, m_owner),
                   Suggest(child.key, NotBeside(child)));
    }

    /// Whether it comes next after a text, on the same line.
    bool FollowsText(const YamlNode& child) const
    {
        return std::ranges::any_of(m_texts, [&child](const YamlNode* text) {
            return text + 1 == &child && text->place.line == child.keyPlace.line;
        });
    }

    /// A key that is there already is not the one that was meant.
    Ids NotBeside(const YamlNode& child) const
    {
        Ids unused = m_known;
        std::erase_if(unused, [&](const std::string& name) {
            const YamlNode* other = m_map.Find(name);
            return other != nullptr && !other->isMerged &&
                   other->keyPlace.file == child.keyPlace.file;
        });
        return unused.empty() ? m_known : unused;
    }

    void Refuse(const YamlNode& node, const std::string& cause, const std::string& fix)
    {
        AddError(m_diagnostics, node.Heading(), cause, fix);
    }

    const YamlNode& m_map;
    std::string_view m_owner;
    Diagnostics& m_diagnostics;
    Ids m_known;
    std::vector<const YamlNode*> m_texts;
    bool m_areAllKeysKnown = true;
};

} // namespace

void ReadKeys(const Keys& keys, const YamlNode& map, std::string_view owner,
              Diagnostics& diagnostics)
{
    if (IsFull(diagnostics))
        return;
    if (map.kind == YamlNode::Kind::Scalar || map.kind == YamlNode::Kind::List)
    {
        const auto slip = SlipIn(map.text);
        AddError(diagnostics, map.place, slip ? slip->cause : Tr("{} must be a map of keys", owner),
                 slip ? slip->mend : Tr("write lines such as '{}: ...'", keys.front().name));
        return;
    }
    MapReader reader(map, owner, diagnostics);
    reader.ReadAll(keys);

    reader.RefuseUnknownKeys();
}

} // namespace ufo
