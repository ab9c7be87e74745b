// Opens a window for assignment 3. There is no need to change it. 作业 3 的窗口，不用修改。
#include "Catch.h"
#include "engine/platform/GameLoop.h"

#include <random>

int main()
{
    ufo::GameLoop loop({.window = {"Catch"}});
    ufo::Director::Instance().LoadScene([&loop] {
        return std::make_unique<Catch>(loop.Widgets(), loop.HeldKeys(), std::random_device()());
    });
    loop.Run();
}
