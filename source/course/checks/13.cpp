// Checks ReverseStep.h.
#include "Check.h"
#include "OneDisk.h"

using namespace ufo;

namespace lesson13 {

std::string FlightWith(const std::string& keys)
{
    return "flight: [{ do: wait, seconds: 0.5 }, { do: reverse" + keys + " }]";
}

} // namespace lesson13

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson13;
    check.Claim(OneDisk(FlightWith("")).HasFactorAt(1, -1),
                {"the disk goes back as fast as it came", "飞碟以原来的速率掉头"});
    check.Claim(OneDisk(FlightWith(""), "kinematic").HasFactorAt(1, -1),
                {"so it does without Box2D", "不用 Box2D 时也一样"});
    check.Claim(OneDisk(FlightWith(", factor: 0.5")).HasFactorAt(1, -0.5F),
                {"with factor: 0.5, half as fast", "写了 factor: 0.5，速率就减半"});
    {
        // Only one game can exist at a time.
        OneDisk dented("armour: 1, rules: [{ when: dented, steps: [{ do: reverse }] }]");
        dented.ShootAt(0.5F);
        check.Claim(dented.HasFactorAt(1, -1), {"it works in a rule too, where Box2D must be told",
                                                "写在规则里也有效，这时必须通知 Box2D"});
    }
    OneDisk shot("rules: [{ when: hit, steps: [{ do: reverse }] }]");
    shot.ShootAt(0.5F);
    check.Claim(shot.IsOverAt(5), {"it does no harm when its disk has been shot down",
                                   "飞碟已被击落时，这个步骤不会出错"});
}
