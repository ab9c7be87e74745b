#include "engine/platform/Terminal.h"

#include <unistd.h>

#include <csignal>

namespace ufo {

void PrepareTerminal()
{
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
}

bool IsErrorStreamATerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

} // namespace ufo
