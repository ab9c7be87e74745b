#include "app/CommandLine.h"

#include <csignal>

int main(int argc, char** argv)
{
#ifdef SIGPIPE
    // A write to a closed pipe should fail like any other, and not kill the program.
    std::signal(SIGPIPE, SIG_IGN);
#endif
    return static_cast<int>(ufo::RunCommandLine(argc, argv));
}
