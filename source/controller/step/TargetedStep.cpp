#include "controller/step/TargetedStep.h"

#include "controller/step/Script.h"
#include "controller/step/StepLimits.h"

#include <algorithm>
#include <optional>

namespace ufo {

void TargetedStep::Start()
{
    const StepArgument& on = Spec()[kOn];
    const std::optional<Role> role = Has(kOn) ? RoleIn(on) : Role::Self;
    if (role == Role::Self)
    {
        if (GameObject* disk = Disk())
            ActOn(*disk);
        return;
    }

    StepLimits& limits = Owner().Scene().limits;
    m_targets.clear();
    if (role)
        m_targets.push_back(role == Role::Other ? Owner().About().other : Owner().About().parent);
    else if (limits.AllowSearch(Spec().mention.place))
        FindAll(on);
    for (const ObjectId id : m_targets)
    {
        GameObject* disk = Tools().game.sky.Find(id);
        if (disk != nullptr && disk->IsTarget() && limits.AllowWork(Spec().mention.place))
            ActOn(*disk);
    }
}

void TargetedStep::FindAll(const StepArgument& on)
{
    std::optional<Circle> area;
    if (on.isMap && on.parts[1].isGiven)
        area = {Point(),
                Owner().Dice().Between(on.parts[1].RangeNow(kWhomParts[1], Extras().counters))};
    const auto isMeant = [&](const GameObject& disk) {
        if (!on.isMap)
            return disk.attributes->kindIndex == KindIn(on);
        if (!on.parts[0].isGiven)
            return disk.id != DiskId() && !disk.IsResident();
        return std::ranges::count(on.parts[0].picks, disk.attributes->kindIndex, &Pick::index) > 0;
    };
    for (const GameObject* disk : Tools().game.sky.Objects())
    {
        if (disk->IsTarget() && isMeant(*disk) && (!area || disk->IsTouchedBy(*area, 1)))
            m_targets.push_back(disk->id);
    }
}

} // namespace ufo
