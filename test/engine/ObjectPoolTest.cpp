#include "engine/pool/ObjectPool.h"

#include "engine/pool/ObjectPoolManager.h"
#include "engine/pool/PoolSettings.h"
#include "engine/pool/PooledObject.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace ufo {

namespace {

using testing::ElementsAre;

/// Writes its hooks into a log.
struct Token final : PooledObject
{
    Token(std::vector<std::string>& sharedLog, std::string tokenLabel, std::string name = {})
        : PooledObject(std::move(name)), log(sharedLog), label(std::move(tokenLabel))
    {}

    void OnSpawn() override { ++spawns; }
    void OnUnspawn() override { ++unspawns; }
    void OnRelease(ReleaseCause cause) override
    {
        log.push_back(label + (cause == ReleaseCause::Shutdown ? " shut down" : ""));
    }

    std::vector<std::string>& log;
    std::string label;
    int spawns = 0;
    int unspawns = 0;
};

struct Pools : testing::Test
{
    Token& Grow(ObjectPool<Token>& pool, const std::string& label, const std::string& name = {})
    {
        return pool.Grow(std::make_unique<Token>(released, label, name));
    }

    std::vector<std::string> released;
};

TEST_F(Pools, AnObjectIsLentToOneUserAtATimeAndThenReused)
{
    ObjectPool<Token> pool("pool", {});
    EXPECT_EQ(pool.Spawn(), nullptr);
    pool.Register(std::make_unique<Token>(released, "a"), RegisterAs::Free);
    Token* token = pool.Spawn();
    ASSERT_NE(token, nullptr);
    EXPECT_EQ(pool.Spawn(), nullptr);
    pool.Unspawn(*token);
    EXPECT_EQ(pool.Spawn(), token);
    EXPECT_EQ(token->spawns, 2);
    EXPECT_EQ(token->unspawns, 1);
    EXPECT_EQ(pool.CreatedCount(), 1);
}

TEST_F(Pools, AMultiSpawnPoolCountsReferencesByName)
{
    ObjectPool<Token> pool("pool", {.mode = SpawnMode::Multi});
    Token& token = Grow(pool, "a", "hello");
    EXPECT_EQ(pool.Spawn("other"), nullptr);
    EXPECT_EQ(pool.Spawn("hello"), &token);
    pool.Unspawn(token);
    EXPECT_EQ(pool.ReleasableCount(), 0);
    pool.Unspawn(token);
    pool.ReleaseAllUnused();
    EXPECT_THAT(released, ElementsAre("a"));
    EXPECT_EQ(pool.Spawn("hello"), nullptr);
}

TEST_F(Pools, ReturningAnObjectTwiceOrAForeignOneThrowsAndChangesNothing)
{
    ObjectPool<Token> pool("pool", {});
    ObjectPool<Token> other("other", {});
    Token& token = Grow(pool, "a");
    Token& foreign = Grow(other, "b");
    pool.Unspawn(token);
    EXPECT_THROW(pool.Unspawn(token), std::logic_error);
    EXPECT_THROW(pool.Unspawn(foreign), std::logic_error);
    EXPECT_EQ(token.unspawns, 1);
    EXPECT_EQ(foreign.SpawnCount(), 1);
    EXPECT_EQ(pool.Spawn(), &token);
    EXPECT_EQ(pool.Spawn(), nullptr);
}

TEST_F(Pools, RegisteringAnObjectTwiceThrowsAndChangesNothing)
{
    ObjectPool<Token> pool("pool", {});
    std::unique_ptr<Token> again(&Grow(pool, "a"));
    EXPECT_THROW(pool.Register(std::move(again), RegisterAs::Free), std::logic_error);
    EXPECT_NE(again.release(), nullptr); // NOLINT(bugprone-use-after-move): it must not have moved
    EXPECT_EQ(pool.Count(), 1);
}

TEST_F(Pools, TheExpiredGoOnTheIntervalEvenUnderCapacityUnlessLockedOrInUse)
{
    ObjectPool<Token> pool("pool", {.capacity = 10, .expirySeconds = 2, .autoReleaseSeconds = 3});
    Token& idle = Grow(pool, "idle");
    Token& locked = Grow(pool, "locked");
    Grow(pool, "busy");
    pool.SetLocked(locked, true);
    pool.Unspawn(idle);
    pool.Unspawn(locked);
    pool.Update(2.5F);
    EXPECT_THAT(released, ElementsAre());
    pool.Update(0.5F);
    EXPECT_THAT(released, ElementsAre("idle"));
}

TEST_F(Pools, OverCapacityTheLowestPriorityGoesFirstAndThenTheLongestUnused)
{
    ObjectPool<Token> pool("pool", {.capacity = 3});
    const std::array tokens{&Grow(pool, "old but dear"), &Grow(pool, "old"), &Grow(pool, "new")};
    tokens[0]->SetPriority(1);
    for (Token* token : tokens)
    {
        pool.Unspawn(*token);
        pool.Update(1);
    }
    for (int i = 0; i < 4; ++i)
        Grow(pool, "busy");
    EXPECT_THAT(released, ElementsAre("old", "new", "old but dear"));
    EXPECT_EQ(pool.Count(), 4) << "capacity is soft";
}

TEST_F(Pools, AFilterChoosesWhatGoesButCannotTakeWhatIsInUse)
{
    ObjectPool<Token> pool("pool", {});
    Token& a = Grow(pool, "a");
    Token& b = Grow(pool, "b");
    Token& busy = Grow(pool, "busy");
    pool.Unspawn(a);
    pool.Unspawn(b);
    pool.Release([&](const std::vector<PooledObject*>& candidates, std::size_t) {
        EXPECT_EQ(candidates.size(), 2);
        return std::vector<PooledObject*>{&b, &b, &busy};
    });
    EXPECT_THAT(released, ElementsAre("b"));
}

TEST_F(Pools, TheManagerKnowsPoolsByTypeAndNameAndRunsThemByPriority)
{
    {
        ObjectPoolManager manager;
        auto& late = manager.CreatePool<Token>(
            "late", {.expirySeconds = 1, .autoReleaseSeconds = 1, .priority = 2});
        auto& early = manager.CreatePool<Token>(
            "early", {.expirySeconds = 1, .autoReleaseSeconds = 1, .priority = 1});
        EXPECT_THROW(manager.CreatePool<Token>("late", {}), std::logic_error);
        EXPECT_EQ(manager.FindPool<PooledObject>("late"), nullptr);
        EXPECT_EQ(manager.FindPool<Token>("late"), &late);
        for (auto* pool : {&late, &early})
        {
            Grow(*pool, pool->Name());
            pool->Unspawn(Grow(*pool, pool->Name()));
        }
        manager.PostTick(1);
    }
    EXPECT_THAT(released, ElementsAre("early", "late", "early shut down", "late shut down"));
}

/// The release policy, written as plainly as it can be.
struct ReferencePool
{
    struct Item
    {
        Token* token;
        int priority;
        int uses;
        int lastUse;
        bool isLocked = false;
    };

    void Release()
    {
        const auto canGo = [](const Item& item) { return item.uses == 0 && !item.isLocked; };
        std::erase_if(
            items, [&](const Item& item) { return canGo(item) && now - item.lastUse >= expiry; });
        while (items.size() > capacity && std::ranges::any_of(items, canGo))
            items.erase(std::ranges::min_element(items, {}, [&](const Item& item) {
                return std::tuple(!canGo(item), item.priority, item.lastUse);
            }));
    }

    void ReleaseIfOver()
    {
        if (items.size() > capacity)
            Release();
    }

    std::size_t capacity;
    int expiry;
    int now = 0;
    std::vector<Item> items{};
};

RC_GTEST_PROP(PoolProperty, BehavesLikeTheReference,
              (const std::vector<std::uint16_t>& steps, bool isMulti))
{
    std::vector<std::string> log;
    ReferencePool model{*rc::gen::inRange<std::size_t>(0, 6), *rc::gen::inRange(1, 30)};
    ObjectPool<Token> pool("pool", {isMulti ? SpawnMode::Multi : SpawnMode::Single, model.capacity,
                                    static_cast<float>(model.expiry), 5});
    for (const std::uint16_t step : steps)
    {
        // A second passes at each step, so no two objects were last used at the same time.
        pool.Update(1);
        if (++model.now % 5 == 0)
            model.Release();
        const int choice = step / 8;
        const std::string name = choice % 3 == 0 ? "" : std::to_string(choice % 3);
        ReferencePool::Item* item =
            model.items.empty()
                ? nullptr
                : &model.items[static_cast<std::size_t>(choice) % model.items.size()];

        if (step % 8 < 2 || item == nullptr)
        {
            auto token = std::make_unique<Token>(log, "", name);
            token->SetPriority(choice % 2);
            model.items.push_back({token.get(), choice % 2, step % 2, model.now});
            pool.Register(std::move(token), step % 2 == 1 ? RegisterAs::Spawned : RegisterAs::Free);
            model.ReleaseIfOver();
        }
        else if (step % 8 < 4)
        {
            const auto fits = [&](const ReferencePool::Item& other) {
                return other.token->Name() == name && (isMulti || other.uses == 0);
            };
            Token* spawned = pool.Spawn(name);
            RC_ASSERT((spawned != nullptr) == std::ranges::any_of(model.items, fits));
            for (ReferencePool::Item& other : model.items)
            {
                if (other.token != spawned)
                    continue;
                RC_ASSERT(fits(other));
                ++other.uses;
                other.lastUse = model.now;
            }
        }
        else if (step % 8 == 4)
        {
            item->isLocked = !item->isLocked;
            pool.SetLocked(*item->token, item->isLocked);
        }
        else if (item->uses == 0)
        {
            RC_ASSERT_THROWS_AS(pool.Unspawn(*item->token), std::logic_error);
        }
        else
        {
            --item->uses;
            item->lastUse = model.now;
            pool.Unspawn(*item->token);
            model.ReleaseIfOver();
        }

        std::map<const PooledObject*, int> actual;
        std::map<const PooledObject*, int> expected;
        for (std::size_t slot = 0; slot < pool.Count(); ++slot)
            actual[&pool.At(slot)] = pool.At(slot).SpawnCount();
        std::size_t inUse = 0;
        std::size_t releasable = 0;
        for (const ReferencePool::Item& other : model.items)
        {
            expected[other.token] = other.uses;
            inUse += other.uses > 0 ? 1 : 0;
            releasable += other.uses == 0 && !other.isLocked ? 1 : 0;
        }
        RC_ASSERT(static_cast<bool>(actual == expected));
        RC_ASSERT(pool.InUseCount() == inUse);
        RC_ASSERT(pool.ReleasableCount() == releasable);
    }
}

} // namespace

} // namespace ufo
