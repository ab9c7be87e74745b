#include "app/detail/OutputFiles.h"

#include "engine/config/Diagnostic.h"
#include "engine/config/Files.h"
#include "engine/config/Translation.h"
#include "storage/ReplayFile.h"
#include "tools/report/BalanceChart.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <set>
#include <string_view>
#include <system_error>

namespace ufo {

namespace {

struct Output
{
    const std::string& name;
    std::string_view kind;
    std::string_view mark; ///< What each file of its kind has near its start.
};

bool HoldsAnotherKind(const std::filesystem::path& path, std::string_view mark)
{
    std::string start(200, '\0');
    std::ifstream stream(path, std::ios::binary);
    stream.read(start.data(), std::ssize(start));
    return stream.gcount() > 0 && start.find(mark) == std::string::npos;
}

} // namespace

void RefuseToDestroy(const OutputFiles& files)
{
    const std::array<Output, 4> outputs{
        {{files.record, "replay", kReplayOpening},
         {files.trace, "trace", R"(,"event":"RoundStarted","round":)"},
         {files.chart, "chart", kChartMark},
         {files.screenshot, "PNG picture", "\x89PNG"}}};
    std::set<std::filesystem::path> taken;
    std::error_code missing;
    for (const Output& output : outputs)
    {
        // A device or a pipe holds nothing to lose.
        const std::filesystem::path path = Utf8Path(output.name);
        if (path.empty() || std::filesystem::is_other(path, missing))
            continue;
        if (!taken
                 .insert(std::filesystem::weakly_canonical(
                     std::filesystem::absolute(FollowLinks(path), missing), missing))
                 .second)
            throw InputError(output.name, "two options would write this one file",
                             "give each a name of its own");
        if (HoldsAnotherKind(path, output.mark))
            throw InputError(output.name,
                             Tr("this file is not a {}, and writing there would destroy it",
                                Translated(output.kind)),
                             "choose another name, or delete the file first");
    }
}

} // namespace ufo
