#include "engine/config/Files.h"

#include "engine/config/Diagnostic.h"
#include "engine/platform/system/FileSystem.h"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>

namespace ufo {

namespace {

InputError Failure(const std::filesystem::path& path, std::string_view verb,
                   std::error_code cause = {errno, std::generic_category()})
{
    return {path.string(), fmt::format("cannot {} this file: {}", verb, cause.message())};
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
        throw InputError(path.string(), fmt::format("the file is larger than the limit of {} MiB",
                                                    mostBytes >> 20));
    if (!stream.eof())
        throw Failure(path, "read");
    return bytes;
}

void WriteFile(const std::filesystem::path& path, std::string_view bytes)
{
    std::ofstream stream = OpenForWriting(path);
    stream << bytes;
    FlushOrThrow(stream, path);
}

void ReplaceFile(const std::filesystem::path& path, std::string_view bytes)
{
    // A name of its own, in case another game is writing the same file.
    const std::filesystem::path target = FollowLinks(path);
    std::filesystem::path draft = target;
    draft += fmt::format(".{:08x}.new", std::random_device()());
    std::ofstream stream(draft, std::ios::binary);
    stream << bytes;
    stream.close();

    std::error_code cause =
        stream ? FlushToStorage(draft) : std::error_code(errno, std::generic_category());
    std::error_code ignored;
    if (const auto old = std::filesystem::status(target, ignored); std::filesystem::exists(old))
        std::filesystem::permissions(draft, old.permissions(), ignored);
    if (!cause)
        std::filesystem::rename(draft, target, cause);
    if (!cause)
    {
        // For the rename. If this fails, the worst that a power cut can do is to undo it.
        FlushToStorage(target.parent_path());
        return;
    }
    std::filesystem::remove(draft, ignored);
    throw Failure(path, "write", cause);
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
        throw Failure(path, "write");
}

} // namespace ufo
