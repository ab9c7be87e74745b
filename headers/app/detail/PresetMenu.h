#pragma once

#include "app/Library.h"
#include "app/PlayerFiles.h"
#include "view/IAppAction.h"

#include <cstddef>
#include <string>
#include <vector>

namespace ufo {

/// The presets that the menu offers, and the file behind each line.
class PresetMenu
{
public:
    std::vector<PresetEntry> Refresh(PlayerFiles& files)
    {
        std::vector<PresetEntry> entries;
        m_paths.clear();
        for (const PresetFile& file : ReadMenuPresets(files.PresetFolder()))
        {
            files.AdoptOldScores(file);
            entries.push_back(EntryFor(file, files.CurrentProfile()));
            m_paths.push_back(file.path.string());
        }
        return entries;
    }

    const std::string& PathOf(std::size_t entry) const { return m_paths.at(entry); }

private:
    std::vector<std::string> m_paths;
};

} // namespace ufo
