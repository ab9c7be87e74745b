#include "model/preset/StepPlaces.h"

#include "controller/step/Script.h"
#include "controller/step/Step.h"
#include "controller/step/StepLimits.h"

namespace ufo {

// The part of Step that looks up a place.

namespace {

const GameObject* NearestOf(std::size_t kind, Vec2 from, ObjectId apartFrom, const Sky& sky)
{
    const GameObject* nearest = nullptr;
    for (const GameObject* disk : sky.Objects())
    {
        if (disk->IsTarget() && disk->attributes->kindIndex == kind && disk->id != apartFrom &&
            (nearest == nullptr ||
             Length(disk->Position() - from) < Length(nearest->Position() - from)))
            nearest = disk;
    }
    return nearest;
}

std::optional<Vec2> PositionOf(const GameObject* disk)
{
    return disk != nullptr ? std::optional(disk->Position()) : std::nullopt;
}

} // namespace

std::optional<Vec2> Step::PlaceOf(const StepArgument& place, Vec2 from, Random& random) const
{
    const Sky& sky = Tools().game.sky;
    if (place.isMap)
    {
        const float x = random.Between(place.parts[0].RangeNow(kPlaceParts[0], Extras().counters));
        const float y = random.Between(place.parts[1].RangeNow(kPlaceParts[1], Extras().counters));
        return Vec2{x * sky.Bounds().Width(), y * sky.Bounds().Height()};
    }
    if (const std::optional<std::size_t> kind = KindIn(place))
    {
        if (Call().script != nullptr && !Owner().Scene().limits.AllowSearch(Spec().mention.place))
            return std::nullopt;
        return PositionOf(NearestOf(*kind, from, DiskId(), sky));
    }
    switch (RoleIn(place).value_or(Role::Self))
    {
    case Role::Self: break;
    case Role::Other: return PositionOf(sky.Find(Owner().About().other)).value_or(Point());
    case Role::Parent: return PositionOf(sky.Find(Owner().About().parent));
    case Role::Shot: return Extras().lastShot;
    }
    return Point();
}

std::optional<Vec2> Step::Where() const
{
    const StepArgument* at = Spec().Given("at");
    if (at == nullptr || Call().isPlaced)
        return Point();
    Random ofCard = RandomForOne(State().seed, State().round.number, Purpose::Cards, State().tick);
    return PlaceOf(*at, Point(), Call().script != nullptr ? Owner().Dice() : ofCard);
}

} // namespace ufo
