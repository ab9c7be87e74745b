#pragma once

#include "engine/math/Box.h"
#include "engine/spatial/ISpatialIndex.h"

#include <array>
#include <memory>
#include <string_view>

namespace ufo {

enum class SpatialKind
{
    Scan,
    Grid,
    Quadtree,
    Bvh
};

constexpr std::array<std::string_view, 4> kSpatialNames{"scan", "grid", "quadtree", "bvh"};

/// With a dozen objects and a query now and then, building nothing beats building anything.
constexpr SpatialKind kDefaultSpatial = SpatialKind::Scan;

std::unique_ptr<ISpatialIndex> MakeSpatialIndex(SpatialKind kind, const Box& field);

} // namespace ufo
