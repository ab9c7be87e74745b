#include "engine/platform/Terminal.h"

#ifdef _WIN32
#include <utf8.h>
#include <windows.h>
#else
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#endif

namespace ufo {

#ifdef _WIN32

namespace {

HANDLE HandleOf(Stream stream)
{
    return GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool IsOpen(HANDLE handle)
{
    return GetFileType(handle) != FILE_TYPE_UNKNOWN;
}

bool IsConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

std::wstring Wide(std::string_view text)
{
    const std::u16string wide = utf8::utf8to16(utf8::replace_invalid(text));
    return {wide.begin(), wide.end()};
}

} // namespace

void PrepareTerminal()
{
    // A program with a window gets no console. It may borrow its parent's, but keeps what was
    // redirected.
    HANDLE output = HandleOf(Stream::Output);
    HANDLE error = HandleOf(Stream::Error);
    const bool hasOutput = IsOpen(output) && !IsConsole(output);
    const bool hasError = IsOpen(error) && !IsConsole(error);
    AttachConsole(ATTACH_PARENT_PROCESS);
    if (hasOutput)
        SetStdHandle(STD_OUTPUT_HANDLE, output);
    if (hasError)
        SetStdHandle(STD_ERROR_HANDLE, error);
}

std::error_code WriteTo(Stream stream, std::string_view text)
{
    HANDLE handle = HandleOf(stream);
    if (!IsOpen(handle) || text.empty())
        return {};
    // A console takes UTF-16 whatever its code page is.
    const std::wstring wide = Wide(text);
    DWORD written = 0;
    if (IsConsole(handle)
            ? WriteConsoleW(handle, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr)
            : WriteFile(handle, text.data(), static_cast<DWORD>(text.size()), &written, nullptr))
        return {};
    const DWORD error = GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
        return std::make_error_code(std::errc::broken_pipe);
    return {static_cast<int>(error), std::system_category()};
}

bool IsErrorStreamATerminal()
{
    return IsConsole(HandleOf(Stream::Error));
}

void ShowFatalError(const std::string& title, const std::string& text)
{
    if (IsOpen(HandleOf(Stream::Error)))
        WriteTo(Stream::Error, text);
    else
        MessageBoxW(nullptr, Wide(text).c_str(), Wide(title).c_str(), MB_ICONERROR);
}

#else

void PrepareTerminal()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

std::error_code WriteTo(Stream stream, std::string_view text)
{
    std::FILE* file = stream == Stream::Output ? stdout : stderr;
    if (text.empty() ||
        (std::fwrite(text.data(), text.size(), 1, file) == 1 && std::fflush(file) == 0))
        return {};
    return {errno, std::generic_category()};
}

bool IsErrorStreamATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void ShowFatalError(const std::string& /*title*/, const std::string& text)
{
    WriteTo(Stream::Error, text);
}

#endif

} // namespace ufo
