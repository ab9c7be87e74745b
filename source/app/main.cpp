#include "app/CommandLine.h"
#include "engine/platform/Terminal.h"

int main(int argc, char** argv)
{
    ufo::PrepareTerminal();
    return static_cast<int>(ufo::RunCommandLine(argc, argv));
}
