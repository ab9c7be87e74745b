#pragma once
#include "Rules.h"
#include <algorithm>
#include <list>

/// Owns every disk, and lends them out. `splice` moves a disk from one list to the other without
/// copying it, so a reference to it stays good.
class DiskFactory {
public:
    Disk& GetDisk(const Round& round) {
        if (m_free.empty())
            m_free.emplace_back(); // The only line that allocates a disk.
        m_used.splice(m_used.end(), m_free, m_free.begin());
        Disk& disk = m_used.back();
        disk = Disk(); // It forgets its last life.
        round.SetUp(disk);
        return disk;
    }

    void FreeDisk(const Disk& disk) {
        const auto isIt = [&disk](const Disk& other) { return &other == &disk; };
        m_free.splice(m_free.begin(), m_used, std::find_if(m_used.begin(), m_used.end(), isIt));
    }

    void FreeAll() { m_free.splice(m_free.begin(), m_used); }
    std::list<Disk>& Used() { return m_used; }

private:
    std::list<Disk> m_used;
    std::list<Disk> m_free;
};
