// Checks BrakeStep.h.
#include "Check.h"
#include "OneDisk.h"

using namespace ufo;

namespace assignment1 {

std::string BrakeWith(const std::string& keys, const std::string& after = "")
{
    return "flight: [{ do: brake" + keys + " }" + after + "]";
}

bool SlowsEvenly(const std::string& motion)
{
    OneDisk disk(BrakeWith(", seconds: 2, keep: 0.2"), motion);
    return disk.HasFactorAt(0.5F, 0.8F) && disk.HasFactorAt(1, 0.6F) &&
           disk.HasFactorAt(3, 0.2F, 0.01F);
}

bool KeepsItsLimits()
{
    return OneDisk::IsAccepted(BrakeWith(", seconds: [0, 60], keep: [0, 1]")) &&
           !OneDisk::IsAccepted(BrakeWith(", seconds: 61")) &&
           !OneDisk::IsAccepted(BrakeWith(", seconds: -1")) &&
           !OneDisk::IsAccepted(BrakeWith(", keep: 1.5")) &&
           !OneDisk::IsAccepted(BrakeWith(", keep: -0.5"));
}

bool HasItsDefaults()
{
    OneDisk disk(BrakeWith(""));
    return disk.HasFactorAt(0.5F, 0.5F, 0.4F) && disk.HasFactorAt(1.2F, 0, 0.01F);
}

bool HandsOn()
{
    OneDisk disk(BrakeWith(", keep: 0.5", ", { do: steer, turn: 180 }"));
    return disk.HasFactorAt(0.9F, 0.55F) && disk.HasFactorAt(1.1F, -0.5F);
}

bool HandsOnItsSeconds()
{
    // Each takes a tick and a half. So 40 fit into a second, or 30 if the half ticks are lost.
    OneDisk disk("flight: [{ do: repeat, steps: [{ do: brake, seconds: 0.025, keep: 0.98 }] }]");
    return disk.HasFactorAt(1, 0.446F);
}

bool DrawsOnce()
{
    // It keeps from 0.4 to 0.6. Drawn anew in each update, that would not slow it evenly.
    OneDisk disk(BrakeWith(", seconds: 2, keep: [0.4, 0.6]"));
    return disk.SlowsEvenly(0.2F, 1.8F) && disk.HasFactorAt(2.5F, 0.5F, 1.01F);
}

bool Repeats()
{
    OneDisk disk("flight: [{ do: repeat, steps: [{ do: brake, keep: 0.5 }] }]");
    return disk.HasFactorAt(1.5F, 0.375F) && disk.HasFactorAt(3, 0.125F);
}

bool KeepsDisksApart()
{
    // A second disk sets off elsewhere, and begins to brake half a second after the first.
    OneDisk disk(BrakeWith(", seconds: 2, keep: 0.2") + R"(, rules: [{ when: launched, steps: [
        { do: wait, seconds: 0.5 }, { do: launch, disk: other, angle: 200, speed: 4 }] }] },
        other: { color: blue, size: 0.2, )" +
                     BrakeWith(", seconds: 9, keep: 0.9"),
                 "kinematic");
    return disk.HasFactorAt(1, 0.6F) && disk.HasFactorAt(2.5F, 0.2F);
}

bool OutlivesItsDisk()
{
    OneDisk disk(BrakeWith(", seconds: 2"));
    const bool hasBraked = disk.HasFactorAt(1, 0.5F);
    disk.ShootAt(1);
    return hasBraked && disk.IsOverAt(5);
}

} // namespace assignment1

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace assignment1;
    check.Claim(KeepsItsLimits(), {"it takes seconds from 0 to 60, and keep from 0 to 1",
                                   "seconds 的范围是 0 到 60，keep 的范围是 0 到 1"});
    check.Claim(!OneDisk::IsAccepted("rules: [{ when: hit, steps: [{ do: brake }] }]"),
                {"it may stand only in a flight", "它只能写在 flight 里"});
    check.Claim(SlowsEvenly("physics") && SlowsEvenly("kinematic"),
                {"it slows evenly to exactly that share, in both motion modes",
                 "两种运动模式下，都均匀减速到恰好 keep 倍"});
    check.Claim(HasItsDefaults(),
                {"with no keys, it stops the disk in 1 s", "不写任何键时，飞碟在 1 秒内停下"});
    check.Claim(HandsOn(), {"the next step begins when it ends", "它结束时，下一个步骤随即开始"});
    check.Claim(HandsOnItsSeconds(),
                {"it hands on the seconds that it did not need", "它把没用完的时间交给下一个步骤"});
    check.Claim(DrawsOnce(),
                {"a range is drawn from once, at its start", "写成范围时，只在开始时随机取值一次"});
    check.Claim(OneDisk(BrakeWith(", seconds: 0, keep: 0.5")).HasFactorAt(0.2F, 0.5F),
                {"with seconds: 0 it acts at once, through IFlight",
                 "seconds: 0 时，通过 IFlight 立即生效"});
    check.Claim(Repeats(), {"an endless repeat of it is accepted, and brakes again each time",
                            "可以放进无限的 repeat，并且每次都重新减速"});
    check.Claim(KeepsDisksApart(),
                {"two disks brake each by its own numbers", "两个飞碟各按各的数值减速，互不影响"});
    check.Claim(OutlivesItsDisk(),
                {"the disk may be shot down while it brakes", "飞碟在减速途中被击落也不会出错"});
}
