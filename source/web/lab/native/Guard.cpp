// Part of every program that the page links. It keeps a student's code within its limits, and turns
// each fault into a report like the desktop's. ../program.ts is the other side.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>

// NOLINTBEGIN(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" {

std::uintptr_t emscripten_stack_get_current();
std::uintptr_t emscripten_stack_get_end();

/// Ends the program if it has run for too long.
void page_check_time();

/// Remembers where, in case nothing catches it.
void page_note_throw();

void __asan_handle_no_return();
[[noreturn]] void __real___cxa_throw(void* thrown, void* type, void (*destroy)(void*));

/// The linker sends each `throw` here. The sanitizer must forget the calls that it may end.
void __wrap___cxa_throw(void* thrown, void* type, void (*destroy)(void*))
{
    page_note_throw();
    __asan_handle_no_return();
    __real___cxa_throw(thrown, type, destroy);
}

/// The compiler puts a call of this into each block of a student's code.
void __sanitizer_cov_trace_pc()
{
    constexpr std::uintptr_t kSpareStackBytes = 256 << 10;
    static std::uint16_t calls = 0;
    if (++calls == 0)
        page_check_time();
    if (emscripten_stack_get_current() < emscripten_stack_get_end() + kSpareStackBytes)
    {
        std::fputs("stack-overflow\n", stderr);
        std::abort();
    }
}

const char* __asan_default_options()
{
    return "quarantine_size_mb=16:symbolize=0:print_legend=0";
}

/// Leaves all running functions at once. No `catch` can stop that, and no destructor runs.
void Leave()
{
    __builtin_trap();
}

int RunGuarded(int (*function)())
{
    try
    {
        const int result = function();
        std::fflush(nullptr);
        return result;
    }
    catch (const std::exception& error)
    {
        std::fprintf(stderr, "what():  %s\n", error.what());
    }
    catch (...)
    {
        std::fputs("what():  ?\n", stderr);
    }
    std::abort();
}
}
// NOLINTEND(clang-diagnostic-reserved-*, readability-identifier-naming)
