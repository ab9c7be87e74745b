#include "storage/preset/detail/Likeness.h"

#include "engine/config/Key.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/ValueReader.h"
#include "storage/keys/PresetKeys.h"
#include "storage/preset/detail/Inheritance.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

constexpr std::size_t kLongestLine = 32;

class LikeResolver
{
public:
    LikeResolver(YamlNode& list, CopyBudget& budget, Diagnostics& diagnostics)
        : m_list(list), m_budget(budget), m_diagnostics(diagnostics)
    {}

    void Resolve(YamlNode& entry)
    {
        const YamlNode* found = entry.Find("like");
        if (found == nullptr)
            return;
        const YamlNode like = *found;
        entry.children.erase(entry.children.begin() + (found - entry.children.data()));
        YamlNode* model = ModelNamed(like);
        if (model == nullptr)
            return;

        m_waiting.push_back(&entry);
        if (std::ranges::count(m_waiting, model) > 0)
            AddError(m_diagnostics, like.place,
                     Tr("'like' goes round in a circle, back to '{}'", like.text),
                     "give one of them keys of its own, and no 'like'");
        else if (m_waiting.size() > kLongestLine)
            AddError(m_diagnostics, like.place,
                     Tr("'like' passes the limit of {} in a row", kLongestLine),
                     "make more of them like the first");
        else
        {
            Resolve(*model);
            TakeAfter(entry, *model, like.place);
        }
        m_waiting.pop_back();
    }

private:
    YamlNode* ModelNamed(const YamlNode& like)
    {
        ValueReader reader("like", m_diagnostics);
        if (m_list.kind == YamlNode::Kind::List)
        {
            int number = 0;
            reader.Read(NumberField{&number, Whole(1, static_cast<double>(m_list.children.size()))},
                        like);
            return number > 0 ? &m_list.children[static_cast<std::size_t>(number - 1)] : nullptr;
        }
        Ids ids(m_list.children.size());
        std::ranges::transform(m_list.children, ids.begin(), &YamlNode::key);
        const std::optional<std::size_t> index =
            reader.Choose(like, ids, m_list.key.substr(0, m_list.key.size() - 1));
        return index ? &m_list.children[*index] : nullptr;
    }

    void TakeAfter(YamlNode& entry, YamlNode& model, const Place& asker)
    {
        model.isModel = true;
        if (model.kind != YamlNode::Kind::Map)
            return;
        YamlNode merged = m_budget.Copy(model, asker, m_diagnostics);
        for (YamlNode& inherited : merged.children)
            inherited.isMerged = true;
        LayOver(merged, entry, m_diagnostics);
        entry.children = std::move(merged.children);
    }

    YamlNode& m_list;
    CopyBudget& m_budget;
    Diagnostics& m_diagnostics;
    std::vector<const YamlNode*> m_waiting;
};

} // namespace

void ResolveLikes(YamlNode& root, CopyBudget& budget, Diagnostics& diagnostics)
{
    for (const std::string_view name : kListsWithLike)
    {
        YamlNode* list =
            root.Find(name) != nullptr ? root.Find(name) : root.Find(std::string(name) + '+');
        // One that is too long is refused later.
        if (list == nullptr || list->children.size() > kMostEntries)
            continue;
        LikeResolver resolver(*list, budget, diagnostics);
        for (YamlNode& entry : list->children)
            resolver.Resolve(entry);
    }
}

} // namespace ufo
