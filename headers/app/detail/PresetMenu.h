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
    void Refresh(PlayerFiles& files, AppStatus& status)
    {
        m_paths.clear();
        status.presets = List(ReadMenuPresets(files.PresetFolder()), files);
        const std::vector<PresetFile> examples = ReadExamples();
        status.examples = List(examples, files);
        for (std::size_t i = 0; i < examples.size() && status.host == Host::Desktop; ++i)
            status.examples[i].fileName = examples[i].path.stem().string();
    }

    const std::string& PathOf(std::size_t entry) const { return m_paths.at(entry); }

private:
    std::vector<PresetEntry> List(const std::vector<PresetFile>& presets, PlayerFiles& files)
    {
        std::vector<PresetEntry> entries;
        for (const PresetFile& file : presets)
        {
            files.AdoptOldScores(file);
            entries.push_back(EntryFor(file, files.CurrentProfile()));
            m_paths.push_back(file.path.string());
        }
        return entries;
    }

    std::vector<std::string> m_paths;
};

} // namespace ufo
