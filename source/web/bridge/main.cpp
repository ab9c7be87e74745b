#include "web/bridge/Bridge.h"

#include <string>

/// The one function that the page calls. The answer is good until the next call.
extern "C" const char* AskGame(const char* request)
{
    static ufo::Bridge bridge;
    static std::string answer;
    answer = bridge.Answer(request);
    return answer.c_str();
}
