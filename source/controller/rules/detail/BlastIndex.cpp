#include "controller/rules/detail/BlastIndex.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

bool NeedsNoBlast(const GameObject* disk)
{
    return !disk->IsEnemy() ||
           (disk->blasts && disk->blasts->onTheWay > (disk->armour ? disk->armour->layers : 0));
}

} // namespace

void BlastIndex::FindTargets(const Circle& blast, std::vector<GameObject*>& targets)
{
    if (m_sky.DiskCount() > kUsualDisks)
        return SearchCrowd(blast, targets);
    m_sky.FindTargets(blast, 1, targets);
    std::erase_if(targets, NeedsNoBlast);
}

void BlastIndex::SearchCrowd(const Circle& blast, std::vector<GameObject*>& targets)
{
    if (std::exchange(m_changeCount, m_sky.ChangeCount()) != m_sky.ChangeCount() ||
        m_wastedLooks > m_sky.DiskCount())
    {
        m_sky.ListItems(m_items);
        std::erase_if(
            m_items, [this](const SpatialItem& item) { return NeedsNoBlast(m_sky.Find(item.id)); });
        m_grid.Rebuild(m_items);
        m_wastedLooks = 0;
    }

    m_grid.Query(blast.Bounds(), m_result);
    targets.clear();
    for (const ObjectId id : m_result.found)
    {
        GameObject* disk = m_sky.Find(id);
        if (NeedsNoBlast(disk))
            ++m_wastedLooks;
        else if (disk->IsTouchedBy(blast, 1))
            targets.push_back(disk);
    }
    std::ranges::reverse(targets);
}

} // namespace ufo
