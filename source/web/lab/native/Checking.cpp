// Runs a check in the page, as source/course/checks/main.cpp does on a desktop.
#include "Check.h"

#include <cstdlib>

void RunChecks(ufo::Check& check, const char* file);

// NOLINTBEGIN(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" {

int RunGuarded(int (*function)());
int __lsan_do_recoverable_leak_check();

/// Returns whether anything has leaked.
int Begin()
{
    RunGuarded([] {
        ufo::Check check(std::fopen("/results", "w"));
        std::cout << std::unitbuf;
        std::cerr.rdbuf(std::cout.rdbuf());
        RunChecks(check, std::getenv("ANSWER"));
        return 0;
    });
    return __lsan_do_recoverable_leak_check();
}
}
// NOLINTEND(clang-diagnostic-reserved-*, readability-identifier-naming)
