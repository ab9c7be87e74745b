#pragma once

#include "controller/script/RuleBook.h"
#include "controller/step/Script.h"
#include "controller/step/TargetedStep.h"
#include "model/object/DiskFactory.h"

#include <cstddef>

namespace ufo {

class BecomeStep final : public TargetedStep
{
public:
    using TargetedStep::TargetedStep;

    static constexpr StepKey kDisk = OtherKey("disk", Takes::Disk, "The new kind.");

    static StepType Describe()
    {
        return {.name = "become",
                .help = "The disk takes all of another kind, with its flight, rules, armour and "
                        "lifetime begun afresh. It keeps its place and velocity.",
                .keys = {kDisk, kOn},
                .scope = StepScope::Disk,
                .traits = {Trait::ChangesKind}};
    }

private:
    void ActOn(GameObject& disk) override
    {
        StepLimits& limits = Owner().Scene().limits;
        if (!limits.AllowDisks(Spec().mention.place, 0))
            return;

        const std::size_t oldKind = disk.attributes->kindIndex;
        const bool wasEmerging = disk.collider.isEmerging;
        const Launch look = RandomDisk(Tools().game.preset, Picked(kDisk), Owner().Dice());
        Singleton<DiskFactory>::Instance().Recast(disk, look.kind, look.sizeMetres);
        Renew(*disk.scripted, *disk.attributes->kind);
        disk.warning.reset();
        disk.motion->isDriven = false;
        disk.motion->spinDegrees = look.spinDegrees;
        // If it has grown into its neighbours, Box2D eases them apart.
        disk.collider.isEmerging = wasEmerging || !State().simulation.KeepsSolidsSolid();
        Tools().flight.Reenter(disk);
        Tools().game.sky.NoteMovement();
        if (Has(kOn) || !disk.HasBody(Body::Free))
            limits.WatchOverlaps(Spec().mention.place);

        Tools().game.mail.Post(DiskChanged{disk.id, look.kind, disk.Position(), oldKind,
                                           disk.attributes->ticksInSight});
        Owner().Scene().rules.SetDisk(disk);
    }

    static void Renew(ScriptState& state, const DiskKind& kind)
    {
        ++state.form;
        state.colour.reset();
        state.opacity = 1;
        if (!kind.text.In(Language::English).empty())
            state.text = nullptr;
    }
};

} // namespace ufo
