#include "engine/platform/system/FileSystem.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace ufo {

#ifdef _WIN32

std::error_code FlushToStorage(const std::filesystem::path& path)
{
    HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    const bool isOpen = file != INVALID_HANDLE_VALUE;
    const DWORD error = isOpen && FlushFileBuffers(file) != 0 ? 0 : GetLastError();
    if (isOpen)
        CloseHandle(file);
    return {static_cast<int>(error), std::system_category()};
}

std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to)
{
    // A virus scanner or a backup program may hold either file for a moment.
    constexpr int kTries = 40;
    for (int tries = 1; MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0;
         ++tries)
    {
        const DWORD error = GetLastError();
        if (tries == kTries || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            return {static_cast<int>(error), std::system_category()};
        Sleep(50);
    }
    return {};
}

std::int64_t WriteTimeOf(const std::filesystem::path& file)
{
    // MinGW's last_write_time has whole seconds.
    WIN32_FILE_ATTRIBUTE_DATA data{};
    GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &data);
    return std::int64_t{data.ftLastWriteTime.dwHighDateTime} << 32 |
           data.ftLastWriteTime.dwLowDateTime;
}

#else

std::error_code FlushToStorage(const std::filesystem::path& path)
{
    const int file = open(path.c_str(), O_RDONLY);
    // EINVAL comes from a file system that has nothing to flush.
    const int error = file >= 0 && (fsync(file) == 0 || errno == EINVAL) ? 0 : errno;
    if (file >= 0)
        close(file);
    return {error, std::generic_category()};
}

std::error_code RenameOver(const std::filesystem::path& from, const std::filesystem::path& to)
{
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::int64_t WriteTimeOf(const std::filesystem::path& file)
{
    std::error_code missing;
    return static_cast<std::int64_t>(
        std::filesystem::last_write_time(file, missing).time_since_epoch().count());
}

#endif

} // namespace ufo
