#include "engine/ObjectId.h"
#include "engine/math/Box.h"
#include "engine/math/Random.h"
#include "engine/physics/SpatialKind.h"
#include "engine/spatial/ISpatialIndex.h"
#include "engine/spatial/ScanIndex.h"

#include <gtest/gtest.h>

#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ufo {

namespace {

constexpr Box kTestField = Box::At(0, 0, 32, 18);

/// On a coarse lattice that reaches well outside the field, so that boxes often coincide, touch and
/// lie on the borders of cells.
Box LatticeBox(std::uint32_t bits)
{
    const auto part = [bits](int shift, std::uint32_t count) {
        return static_cast<float>((bits >> shift) % count);
    };
    return Box::At(part(0, 25) * 2 - 8, part(8, 17) * 2.25F - 9, part(16, 4) * part(20, 4),
                   part(24, 4));
}

RC_GTEST_PROP(SpatialProperty, EveryIndexAgreesWithTheScan,
              (const std::vector<std::uint32_t>& boxes, const std::vector<std::uint32_t>& areas))
{
    std::vector<SpatialItem> items;
    items.reserve(boxes.size());
    for (const std::uint32_t bits : boxes)
        items.push_back({static_cast<ObjectId>(boxes.size() - items.size()), LatticeBox(bits)});
    ScanIndex scan;
    scan.Rebuild(items);
    for (const SpatialKind kind : {SpatialKind::Grid, SpatialKind::Quadtree, SpatialKind::Bvh})
    {
        const auto index = MakeSpatialIndex(kind, kTestField);
        index->Rebuild(std::span(items).first(items.size() / 2));
        index->Rebuild(items);
        for (const std::uint32_t bits : areas)
        {
            QueryResult expected;
            QueryResult actual;
            scan.Query(LatticeBox(bits), expected);
            index->Query(LatticeBox(bits), actual);
            RC_ASSERT(static_cast<bool>(actual.found == expected.found));
        }
    }
}

TEST(SpatialIndex, FindsAThousandCoincidentItemsOnceEachInIdOrder)
{
    std::vector<SpatialItem> items;
    for (std::uint32_t id = 1000; id > 0; --id)
        items.push_back({ObjectId{id}, Box::Around({5, 5}, 0.0F)});
    for (std::size_t kind = 0; kind < kSpatialNames.size(); ++kind)
    {
        const auto index = MakeSpatialIndex(static_cast<SpatialKind>(kind), kTestField);
        QueryResult result;
        index->Rebuild(items);
        index->Query(Box::Around({5, 5}, 1.0F), result);
        EXPECT_EQ(result.found.size(), 1000);
        EXPECT_TRUE(std::ranges::is_sorted(result.found));
    }
}

TEST(SpatialIndex, TheScanExaminesEverythingAndTheOthersFarLess)
{
    Random random(1);
    std::vector<SpatialItem> items;
    for (std::uint32_t id = 1; id <= 1000; ++id)
        items.push_back(
            {ObjectId{id}, Box::Around({random.Between({0, 32}), random.Between({0, 18})}, 0.1F)});
    for (std::size_t kind = 0; kind < kSpatialNames.size(); ++kind)
    {
        const auto index = MakeSpatialIndex(static_cast<SpatialKind>(kind), kTestField);
        QueryResult result;
        index->Rebuild(items);
        index->Query(items[0].bounds, result);
        EXPECT_GE(result.examined.size(), kind == 0 ? 1000 : 1);
        EXPECT_LE(result.examined.size(), kind == 0 ? 1000 : 100);
    }
}

} // namespace

} // namespace ufo
