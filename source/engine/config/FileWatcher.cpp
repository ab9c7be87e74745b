#include "engine/config/FileWatcher.h"

#include "engine/platform/system/FileSystem.h"

#include <system_error>

namespace ufo {

FileWatcher::FileWatcher(std::vector<std::filesystem::path> paths)
    : m_paths(std::move(paths)), m_reported(Look()), m_seen(m_reported)
{}

bool FileWatcher::HasSettledChange()
{
    const Stamps before = std::exchange(m_seen, Look());
    return before == m_seen && std::exchange(m_reported, m_seen) != m_seen;
}

FileWatcher::Stamps FileWatcher::Look() const
{
    Stamps stamps;
    std::error_code missing; // A missing file has a stamp of its own.
    for (const auto& path : m_paths)
        stamps.emplace_back(WriteTimeOf(path), std::filesystem::file_size(path, missing));
    return stamps;
}

} // namespace ufo
