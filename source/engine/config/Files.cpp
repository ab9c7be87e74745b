#include "engine/config/Files.h"

#include "engine/Unicode.h"
#include "engine/config/Diagnostic.h"
#include "engine/config/Translation.h"
#include "engine/platform/system/FileSystem.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <random>
#include <system_error>

namespace ufo {

namespace {

InputError Unwritable(const std::filesystem::path& path,
                      std::error_code cause = {errno, std::generic_category()})
{
    return {path.string(), Tr("cannot write this file: {}", Translated(cause.message()))};
}

/// A device or a pipe, such as /dev/stdout, cannot be replaced, and holds nothing to lose.
bool IsStream(const std::filesystem::path& path)
{
    std::error_code missing;
    return std::filesystem::is_other(path, missing) || path.parent_path() == "/dev" ||
           path.parent_path() == "/dev/fd";
}

/// A name of its own, in case another game is writing the same file.
std::filesystem::path DraftOf(const std::filesystem::path& file)
{
    return file.parent_path() / fmt::format(".{:08x}.new", std::random_device()());
}

} // namespace

std::string FileUriOf(const std::filesystem::path& path)
{
    constexpr std::string_view kPlain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
    const std::string name = path.generic_string();
    // "/home/…", "C:/…" and "//server/…" all need two slashes before the host and one after it.
    std::string uri = name.starts_with("//")  ? "file:"
                      : name.starts_with('/') ? "file://"
                                              : "file:///";
    for (const char letter : name)
        uri += kPlain.find(letter) != std::string_view::npos
                   ? std::string(1, letter)
                   : fmt::format("%{:02X}", static_cast<unsigned char>(letter));
    return uri;
}

std::filesystem::path FollowLinks(std::filesystem::path path)
{
    constexpr int kMostLinks = 40;
    std::error_code noLink;
    for (int i = 0; i < kMostLinks && std::filesystem::is_symlink(path, noLink); ++i)
        path = path.parent_path() / std::filesystem::read_symlink(path, noLink);
    return path;
}

std::string ReadFile(const std::filesystem::path& path, std::size_t mostBytes)
{
    std::ifstream stream(path, std::ios::binary);
    std::string bytes;
    std::array<char, 4096> chunk{};
    while (stream && bytes.size() <= mostBytes)
    {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > mostBytes)
        throw InputError(path.string(),
                         Tr("the file is larger than the limit of {} MiB", mostBytes >> 20));
    if (!stream.eof())
        throw InputError(path.string(), Tr("cannot read this file: {}",
                                           Translated(std::generic_category().message(errno))));
    return bytes;
}

void WriteFile(const std::filesystem::path& path, std::string_view bytes)
{
    if (IsStream(path))
    {
        std::ofstream stream = OpenForWriting(path);
        stream << bytes;
        return FlushOrThrow(stream, path);
    }
    const std::filesystem::path target = FollowLinks(path);
    const std::filesystem::path draft = DraftOf(target);
    std::ofstream stream(draft, std::ios::binary);
    stream << bytes;
    stream.close();

    std::error_code cause =
        stream ? FlushToStorage(draft) : std::error_code(errno, std::generic_category());
    std::error_code ignored;
    if (const auto old = std::filesystem::status(target, ignored); std::filesystem::exists(old))
        std::filesystem::permissions(draft, old.permissions(), ignored);
    if (!cause)
        cause = RenameOver(draft, target);
    if (!cause)
    {
        // For the rename. If this fails, the worst that a power cut can do is to undo it.
        FlushToStorage(target.parent_path());
        return;
    }
    std::filesystem::remove(draft, ignored);
    throw Unwritable(path, cause);
}

void RefuseUnwritable(const std::filesystem::path& path)
{
    std::error_code ignored;
    if (std::filesystem::exists(path, ignored))
        OpenForWriting(path, std::ios::app);
    if (IsStream(path))
        return;
    const std::filesystem::path draft = DraftOf(FollowLinks(path));
    if (!std::ofstream(draft))
        throw Unwritable(path);
    std::filesystem::remove(draft, ignored);
}

std::ofstream OpenForWriting(const std::filesystem::path& path, std::ios::openmode mode)
{
    std::ofstream stream(path, std::ios::binary | mode);
    FlushOrThrow(stream, path);
    return stream;
}

void FlushOrThrow(std::ofstream& stream, const std::filesystem::path& path)
{
    if (!stream.flush())
        throw Unwritable(path);
}

std::vector<std::filesystem::path> YamlFilesIn(const std::filesystem::path& folder)
{
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(folder, missing))
    {
        const std::string extension = Folded(entry.path().extension().string());
        const bool isHidden = entry.path().filename().string().starts_with('.');
        if ((extension == ".yaml" || extension == ".yml") && !isHidden &&
            entry.is_regular_file(missing))
            files.push_back(entry.path());
    }
    std::ranges::sort(files);
    return files;
}

} // namespace ufo
