// Checks 09-spatial.cpp.
#include "09-spatial.cpp"
#include "Check.h"
#include "engine/math/Random.h"
#include "engine/spatial/ScanIndex.h"

using namespace ufo;

namespace lesson9 {

Box AnyBox(Random& random)
{
    const float x = random.Between({0, 100});
    const float y = random.Between({0, 50});
    return Box::Around({x, y}, random.Between({0.1F, 2}));
}

} // namespace lesson9

void RunChecks(Check& check, const char* /*file*/)
{
    Random random(1);
    std::vector<SpatialItem> items;
    for (std::uint32_t number = 1; number <= 1000; ++number)
        items.push_back({ObjectId{number}, lesson9::AnyBox(random)});
    ScanIndex scan;
    SweepIndex sweep;
    scan.Rebuild(items);
    sweep.Rebuild(items);

    constexpr std::size_t kQueries = 200;
    bool isSame = true;
    std::size_t examined = 0;
    QueryResult expected;
    QueryResult actual;
    for (std::size_t i = 0; i < kQueries; ++i)
    {
        const Box area = lesson9::AnyBox(random);
        scan.Query(area, expected);
        sweep.Query(area, actual);
        isSame = isSame && actual.found == expected.found;
        examined += actual.examined.size();
    }
    check.Claim(isSame, {"it finds exactly what the scan finds", "找到的对象与逐个扫描完全相同"});
    check.Claim(examined / kQueries < 100, {"a query examines fewer than 100 of 1,000 items",
                                            "平均每次查询检查的对象少于 100 个（共 1000 个）"});
}
