// check RESULTS FILE. The results have a file of their own, so a student may print anything.
#include "Check.h"

#include <fstream>

/// Each check defines it. `file` is the student's.
void RunChecks(ufo::Check& check, const char* file);

int main(int argc, char** argv)
{
    if (argc != 3)
        return 2;
    std::ofstream results(argv[1]);
    ufo::Check check(results);
    // What is printed just before a crash is the most useful of all.
    std::cout << std::unitbuf;
    RunChecks(check, argv[2]);
}
