#include "engine/scene/LifeCycleMgr.h"

#include "engine/scene/ILifeCycle.h"

#include <gtest/gtest.h>

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace ufo {

namespace {

/// Takes part in every phase, and logs "i", "<", "u" and ">" for them after its name.
struct Actor final : IInit, IPreTick, IUpdate, IPostTick
{
    Actor(std::string& sharedLog, char actorName) : log(sharedLog), name(actorName) {}

    void Init() override { log += {name, 'i', ' '}; }
    void PreTick() override { log += {name, '<', ' '}; }
    void PostTick(float) override { log += {name, '>', ' '}; }
    void Update(float) override
    {
        log += {name, 'u', ' '};
        if (onUpdate)
            std::exchange(onUpdate, nullptr)();
    }

    std::string& log;
    char name;
    std::function<void()> onUpdate;
};

struct LifeCycle : testing::Test
{
    std::string Tick()
    {
        manager.Tick(1);
        return std::exchange(log, {});
    }

    std::string log;
    Actor a{log, 'a'};
    Actor b{log, 'b'};
    Actor c{log, 'c'};
    LifeCycleMgr manager;
};

TEST_F(LifeCycle, AnObjectGetsEveryPhaseThatItImplementsAndAddingItTwiceChangesNothing)
{
    manager.Add(a, "a", 0);
    manager.Add(a, "a", 5);
    EXPECT_EQ(Tick(), "ai a< au a> ");
    manager.Add(a, "a", 0);
    EXPECT_EQ(Tick(), "a< au a> ");
}

TEST_F(LifeCycle, PriorityComesFirstAndThenArrival)
{
    manager.Add(a, "a", 2);
    manager.Add(b, "b", 1);
    manager.Add(c, "c", 1);
    manager.InitArrivals();
    EXPECT_EQ(log, "bi ci ai ");
}

TEST_F(LifeCycle, AnObjectCanLeaveOnePhase)
{
    manager.Add(a, "a", 0);
    manager.Remove(a, Phase::Update);
    EXPECT_EQ(Tick(), "ai a< a> ");
}

TEST_F(LifeCycle, RemovingDuringAPassSkipsNobodyAndTheRemovedNeverRunAgain)
{
    for (Actor* actor : {&a, &b, &c})
        manager.Add(*actor, "", 0);
    Tick();
    a.onUpdate = [this] {
        manager.Remove(a);
        manager.Remove(c);
    };
    EXPECT_EQ(Tick(), "a< b< c< au bu b> ");
}

TEST_F(LifeCycle, ALateObjectIsInitialisedBeforeAnythingElse)
{
    manager.Add(a, "a", 1);
    a.onUpdate = [this] { manager.Add(b, "b", 0); };
    EXPECT_EQ(Tick(), "ai a< au bi b> a> ");
}

RC_GTEST_PROP(LifeCycleProperty, BehavesLikeTheReference, (const std::vector<std::uint16_t>& steps))
{
    struct Member
    {
        char name;
        int priority;
        std::string phases = "i<u>";
    };

    std::string log;
    std::deque<Actor> actors;
    for (char name = 'a'; name < 'f'; ++name)
        actors.emplace_back(log, name);
    LifeCycleMgr manager;
    std::vector<Member> model;

    for (const int step : steps)
    {
        Actor& actor = actors[static_cast<std::size_t>(step / 4 % 5)];
        const int choice = step / 20 % 3;
        const auto member = std::ranges::find(model, actor.name, &Member::name);
        const auto change = [&] {
            if (step % 4 < 2)
                manager.Add(actor, "", choice);
            else if (step % 4 == 2)
                manager.Remove(actor);
            else
                manager.Remove(actor, kPhases[static_cast<std::size_t>(choice) + 1]);
        };
        const auto changeModel = [&] {
            if (member == model.end() && step % 4 < 2)
                model.push_back({actor.name, choice});
            else if (member != model.end() && step % 4 == 2)
                model.erase(member);
            else if (member != model.end() && step % 4 == 3)
                std::erase(member->phases, "<u>"[choice]);
            std::ranges::stable_sort(model, {}, &Member::priority);
        };
        std::string expected;
        const auto run = [&](char phase) {
            for (Member& one : model)
            {
                if (one.phases.find(phase) != std::string::npos)
                    expected += {one.name, phase, ' '};
                if (phase == 'i')
                    std::erase(one.phases, 'i');
            }
        };

        // The change is made from inside the update pass, by an object that runs before all others.
        std::string unheard;
        Actor meddler(unheard, 'm');
        meddler.onUpdate = change;
        manager.Add(meddler, "", -1);
        manager.Tick(1);
        manager.Remove(meddler);

        run('<');
        const bool isArriving = member == model.end();
        if (!isArriving)
            changeModel();
        run('u');
        if (isArriving)
            changeModel();
        run('i');
        run('>');
        RC_ASSERT(std::exchange(log, {}) == expected);
    }
}

} // namespace

} // namespace ufo
