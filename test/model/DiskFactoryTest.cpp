#include "model/object/DiskFactory.h"

#include "engine/ObjectId.h"
#include "engine/math/Pose.h"
#include "engine/physics/PhysicsWorld.h"
#include "engine/physics/SpatialKind.h"
#include "engine/pool/ObjectPoolBase.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <gtest/gtest.h>

#include <stdexcept>
#include <vector>

namespace ufo {

namespace {

struct Factory : testing::Test
{
    const ObjectPoolBase& Pool() const { return *pools.Pools()[0]; }

    Preset preset = PresetOf(Gallery("tank: { color: blue, armour: 2 }", "",
                                     "pool: { prefill: 2, capacity: 3, expiry: 5, interval: 1 }"));
    PhysicsWorld physics{{}};
    ObjectPoolManager pools;
    Sky sky{preset.world.Bounds(), kDefaultSpatial};
    DiskFactory factory{preset, pools, physics, sky};
};

TEST_F(Factory, AReusedDiskHasItsOldBodyANewIdAndNothingElseOfItsLastLife)
{
    GameObject& first = factory.GetDisk({2, 3, {{1, 2}, 30}, 5, 0, 90});
    const ObjectId firstId = first.id;
    first.attributes->isDestroyed = true;
    first.attributes->ticksInSight = 9;
    factory.FreeDisk(first);

    const GameObject& second = factory.GetDisk({1, 1, {}});
    ASSERT_EQ(&second, &first);
    EXPECT_EQ(sky.Find(firstId), nullptr);
    EXPECT_TRUE(second.IsTarget());
    EXPECT_FALSE(second.attributes->HasBeenSeen());
    EXPECT_FALSE(second.armour);
    EXPECT_EQ(second.transform.previous, Pose{});
    EXPECT_EQ(second.motion->spinDegrees, 0);
    EXPECT_EQ(Pool().CreatedCount(), 2);
}

TEST_F(Factory, FreeingADiskTwiceOrAForeignOneThrowsAndChangesNothing)
{
    GameObject& disk = factory.GetDisk({1, 1, {}});
    factory.GetDisk({1, 1, {}});
    factory.FreeDisk(disk);
    GameObject rock;
    sky.Add(rock);
    EXPECT_THROW(factory.FreeDisk(disk), std::logic_error);
    EXPECT_THROW(factory.FreeDisk(rock), std::logic_error);
    EXPECT_EQ(Pool().InUseCount(), 1);
    EXPECT_EQ(sky.Objects().size(), 2);
}

TEST_F(Factory, ThePoolGrowsWhenEmptyAndShrinksBackToTheLockedDisks)
{
    std::vector<GameObject*> disks(5);
    for (GameObject*& disk : disks)
        disk = &factory.GetDisk({1, 1, {}});
    EXPECT_EQ(Pool().Count(), 5);
    for (GameObject* disk : disks)
        factory.FreeDisk(*disk);
    EXPECT_EQ(Pool().Count(), 3);
    pools.PostTick(6);
    EXPECT_EQ(Pool().Count(), 2);
}

TEST_F(Factory, ADiskIsHitByItsTurnedOutlineWhereItWasDrawn)
{
    GameObject& disk = factory.GetDisk({1, 4, {{10, 10}, 90}});
    EXPECT_TRUE(disk.IsTouchedBy({{10, 11.9F}}, 1));
    EXPECT_FALSE(disk.IsTouchedBy({{11.5F, 10}}, 1));
    disk.transform.MoveTo({{20, 10}, 90});
    EXPECT_TRUE(disk.IsTouchedBy({{15, 10}}, 0.5F));
    EXPECT_FALSE(disk.IsTouchedBy({{15, 10}}, 1));
}

} // namespace

} // namespace ufo
