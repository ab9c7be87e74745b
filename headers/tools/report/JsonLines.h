#pragma once

#include "model/game/Events.h"
#include "model/game/IMailObserver.h"
#include "model/game/ReadOnlyScene.h"

#include <filesystem>
#include <fstream>
#include <optional>
#include <string>

namespace ufo {

/// Writes each delivered event to a file, as one line of JSON.
class TraceWriter final : public IMailObserver
{
public:
    /// This and Flush throw InputError if the file cannot be written.
    explicit TraceWriter(std::filesystem::path path);

    void Observe(const Mail::Letter& letter, const ReadOnlyScene& scene) override;
    void Flush();

private:
    std::filesystem::path m_path;
    std::ofstream m_stream;
};

/// A game's outcome as one line of JSON.
std::string SummaryLine(const ReadOnlyScene& scene,
                        const std::optional<std::string>& sweepValue = {});

} // namespace ufo
