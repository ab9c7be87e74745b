#include "engine/scene/Director.h"

#include "engine/math/Random.h"
#include "engine/scene/ISceneController.h"
#include "engine/scene/Singleton.h"

#include <gtest/gtest.h>

#include <cstddef>
#include <limits>
#include <memory>
#include <set>
#include <stdexcept>

namespace ufo {

namespace {

struct Prop final : Singleton<Prop>
{};

struct Stage final : ISceneController
{
    explicit Stage(int stageNumber) : number(stageNumber) {}

    void LoadResources() override { isLoaded = true; }
    void Tick() override {}
    void OnGUI() override {}

    int number;
    bool isLoaded = false;
    Prop prop;
};

TEST(Singleton, ExistsExactlyWhileItsOwnerKeepsIt)
{
    EXPECT_THROW(Prop::Instance(), std::logic_error);
    {
        Prop prop;
        EXPECT_THROW(Prop(), std::logic_error);
        EXPECT_EQ(&Prop::Instance(), &prop);
    }
    EXPECT_THROW(Prop::Instance(), std::logic_error);
}

TEST(Director, ChangesSceneAtTheEndOfTheFrameAndNothingOutlivesItsScene)
{
    {
        Director director;
        const auto stage = [&]() -> Stage& { return static_cast<Stage&>(director.CurrentScene()); };
        director.LoadScene([] { return std::make_unique<Stage>(1); });
        EXPECT_THROW(director.CurrentScene(), std::logic_error);
        director.EndFrame();
        director.LoadScene([] { return std::make_unique<Stage>(2); });
        EXPECT_EQ(stage().number, 1);
        director.EndFrame(); // Would throw if both props lived at once.
        EXPECT_EQ(stage().number, 2);
        EXPECT_TRUE(stage().isLoaded);
    }
    EXPECT_THROW(Prop::Instance(), std::logic_error);
}

TEST(Random, GivesThePublishedSplitMixNumbersAndReachesBothEndsOfAWholeRange)
{
    EXPECT_EQ(Random(0).Index(std::numeric_limits<std::size_t>::max()), 0xe220a8397b1dcdaf);
    Random random(1);
    std::set<int> seen;
    for (int i = 0; i < 100; ++i)
        seen.insert(random.WholeBetween({2, 4}));
    EXPECT_EQ(seen, (std::set{2, 3, 4}));
}

} // namespace

} // namespace ufo
