// check RESULTS FILE. The results go to that open descriptor, so a student may print anything.
#include "Check.h"

#include <cstdio>
#include <string>

/// Each check defines it. `file` is the student's.
void RunChecks(ufo::Check& check, const char* file);

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    ufo::Check check(fdopen(std::stoi(argv[1]), "w"));
    // What is printed just before a crash is the most useful of all.
    std::cout << std::unitbuf;
    std::cerr.rdbuf(std::cout.rdbuf()); // Standard error is left to the sanitizer.
    RunChecks(check, argv[2]);
}
