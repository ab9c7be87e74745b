#pragma once

#include <cstdint>
#include <filesystem>
#include <utility>
#include <vector>

namespace ufo {

/// Tells when files have been saved. It looks at them by path, so it also sees an editor that
/// writes a new file and renames it over the old.
class FileWatcher
{
public:
    explicit FileWatcher(std::vector<std::filesystem::path> paths = {});

    /// True once for each change, at the first look that finds the files as the look before did:
    /// by then the editor has finished writing.
    bool HasSettledChange();

private:
    using Stamps = std::vector<std::pair<std::int64_t, std::uintmax_t>>;

    Stamps Look() const;

    std::vector<std::filesystem::path> m_paths;
    Stamps m_reported;
    Stamps m_seen;
};

} // namespace ufo
