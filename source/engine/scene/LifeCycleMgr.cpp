#include "engine/scene/LifeCycleMgr.h"

#include "engine/platform/system/ClassName.h"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ufo {

bool LifeCycleMgr::Entry::IsIn(Phase phase) const
{
    switch (phase)
    {
    case Phase::Init: return init != nullptr;
    case Phase::PreTick: return preTick != nullptr;
    case Phase::Update: return update != nullptr;
    case Phase::PostTick: return postTick != nullptr;
    }
    return false;
}

void LifeCycleMgr::Add(ILifeCycle& object, int priority)
{
    Add(object, ClassNameOf(typeid(object)), priority);
}

void LifeCycleMgr::Add(ILifeCycle& object, std::string_view name, int priority)
{
    if (Find(object) != nullptr)
        return;
    // Four casts, not a chain of else-ifs: an object gets every phase that it implements.
    m_arrivals.push_back({.object = &object,
                          .name = name,
                          .priority = priority,
                          .init = dynamic_cast<IInit*>(&object),
                          .preTick = dynamic_cast<IPreTick*>(&object),
                          .update = dynamic_cast<IUpdate*>(&object),
                          .postTick = dynamic_cast<IPostTick*>(&object)});
}

void LifeCycleMgr::Remove(const ILifeCycle& object, Phase phase)
{
    Entry* entry = Find(object);
    if (entry == nullptr)
        return;
    switch (phase)
    {
    case Phase::Init: entry->init = nullptr; break;
    case Phase::PreTick: entry->preTick = nullptr; break;
    case Phase::Update: entry->update = nullptr; break;
    case Phase::PostTick: entry->postTick = nullptr; break;
    }
}

void LifeCycleMgr::Remove(const ILifeCycle& object)
{
    // Blanked, not erased: erasing would shift the list under a running phase, and skip somebody.
    if (Entry* entry = Find(object))
        *entry = {.priority = entry->priority};
}

void LifeCycleMgr::InitArrivals()
{
    // An Init may add further objects.
    while (!m_arrivals.empty())
    {
        for (const Entry& arrival : m_arrivals)
        {
            const auto place =
                std::ranges::upper_bound(m_entries, arrival.priority, {}, &Entry::priority);
            m_entries.insert(place, arrival);
        }
        m_arrivals.clear();
        RunPhase(Phase::Init, 0);
    }
}

void LifeCycleMgr::Tick(float seconds)
{
    for (const Phase phase : {Phase::PreTick, Phase::Update, Phase::PostTick})
    {
        InitArrivals();
        RunPhase(phase, seconds);
    }
    std::erase_if(m_entries, [](const Entry& entry) { return entry.object == nullptr; });
}

void LifeCycleMgr::RunPhase(Phase phase, float seconds)
{
    for (Entry& entry : m_entries)
    {
        if (!entry.IsIn(phase))
            continue;
        if (m_stopwatch == nullptr)
            Run(entry, phase, seconds);
        else
            RunTimed(entry, phase, seconds);
    }
}

void LifeCycleMgr::Run(Entry& entry, Phase phase, float seconds)
{
    switch (phase)
    {
    case Phase::Init: std::exchange(entry.init, nullptr)->Init(); break;
    case Phase::PreTick: entry.preTick->PreTick(); break;
    case Phase::Update: entry.update->Update(seconds); break;
    case Phase::PostTick: entry.postTick->PostTick(seconds); break;
    }
}

void LifeCycleMgr::RunTimed(Entry& entry, Phase phase, float seconds) const
{
    const double start = m_stopwatch();
    Run(entry, phase, seconds);
    entry.secondsSpent[static_cast<std::size_t>(phase)] = m_stopwatch() - start;
}

LifeCycleMgr::Entry* LifeCycleMgr::Find(const ILifeCycle& object)
{
    for (std::vector<Entry>* list : {&m_entries, &m_arrivals})
    {
        const auto found = std::ranges::find(*list, &object, &Entry::object);
        if (found != list->end())
            return &*found;
    }
    return nullptr;
}

} // namespace ufo
