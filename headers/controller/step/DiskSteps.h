#pragma once

#include "controller/script/RuleBook.h"
#include "controller/step/Script.h"
#include "model/object/DiskFactory.h"

namespace ufo {

// Steps that change the disk concerned.

class BecomeStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kDisk = OtherKey("disk", Takes::Disk, "The new kind.");
    static StepType Describe()
    {
        return {.name = "become",
                .help = "The disk takes all of another kind, with its flight, rules, armour and "
                        "lifetime begun afresh. It keeps its place and velocity.",
                .keys = {kDisk},
                .scope = StepScope::Disk,
                .traits = {Trait::ChangesKind}};
    }

private:
    void Start() override
    {
        GameObject* disk = Disk();
        if (disk == nullptr || !Owner().Scene().limits.AllowDisks(Spec().mention.place, 0))
            return;

        const std::size_t oldKind = disk->attributes->kindIndex;
        const bool wasEmerging = disk->collider.isEmerging;
        const Launch look = RandomDisk(Tools().game.preset, Picked(kDisk), Owner().Dice());
        Singleton<DiskFactory>::Instance().Recast(*disk, look.kind, look.sizeMetres);
        ++disk->scripted->form;
        disk->warning.reset();
        disk->motion->isDriven = false;
        disk->motion->spinDegrees = look.spinDegrees;
        // If it has grown into its neighbours, Box2D eases them apart.
        disk->collider.isEmerging = wasEmerging || !State().simulation.KeepsSolidsSolid();
        Tools().flight.Reenter(*disk);
        Tools().game.sky.NoteMovement();
        Tools().game.mail.Post(DiskChanged{disk->id, look.kind, disk->Position(), oldKind,
                                           disk->attributes->ticksInSight});
        Owner().Scene().rules.SetDisk(*disk);
    }
};

class VanishStep final : public Step
{
public:
    using Step::Step;

    static StepType Describe()
    {
        return {.name = "vanish",
                .help = "The disk goes, neither hit nor escaped.",
                .keys = {},
                .scope = StepScope::Disk};
    }

private:
    void Start() override
    {
        if (GameObject* disk = Disk())
            Tools().damage.Vanish(*disk);
    }
};

} // namespace ufo
