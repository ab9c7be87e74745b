// Checks 00-cpp.cpp.
#include "00-cpp.cpp"
#include "Check.h"

using namespace ufo;

void RunChecks(Check& check, const char* /*file*/)
{
    {
        Saucer dented(1);
        Repair(dented);
        check.Claim(dented.armour == 3,
                    {"Repair changes the caller's saucer", "Repair 修改的是调用者的那个飞碟"});
    }
    {
        Hangar hangar;
        Saucer& first = hangar.Build(2);
        for (int i = 0; i < 100; ++i)
            hangar.Build(i % 2);
        hangar.ScrapWrecks();
        check.Claim(hangar.Count() == 51 && Saucer::alive == 51,
                    {"a scrapped saucer is destroyed", "报废的飞碟会被销毁"});
        first.armour = 0;
        hangar.ScrapWrecks();
        check.Claim(hangar.Count() == 50,
                    {"a reference from Build is still good later", "Build 返回的引用之后仍然有效"});
    }
    check.Claim(Saucer::alive == 0,
                {"no saucer outlives its hangar", "机库销毁后，不留下任何飞碟"});
}
