#include "engine/physics/SpatialKind.h"

#include "engine/physics/BvhIndex.h"
#include "engine/spatial/GridIndex.h"
#include "engine/spatial/QuadtreeIndex.h"
#include "engine/spatial/ScanIndex.h"

namespace ufo {

std::unique_ptr<ISpatialIndex> MakeSpatialIndex(SpatialKind kind, const Box& field)
{
    switch (kind)
    {
    case SpatialKind::Scan: break;
    case SpatialKind::Grid: return std::make_unique<GridIndex>(field);
    case SpatialKind::Quadtree: return std::make_unique<QuadtreeIndex>(field);
    case SpatialKind::Bvh: return std::make_unique<BvhIndex>();
    }
    return std::make_unique<ScanIndex>();
}

} // namespace ufo
