#pragma once

#include "controller/step/Step.h"
#include "model/preset/Launch.h"
#include "model/preset/StepPlaces.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ufo {

/// Plans some launches. The LaunchController sends each when it is due.
class LaunchStep final : public Step
{
public:
    using Step::Step;

    static constexpr StepKey kDisk =
        OtherKey("disk", Takes::Disks,
                 "The kind, or kinds to draw from. Without it, the round's `disks`.")
            .Optional();
    static constexpr StepKey kCount =
        RangeKey("count", 1, Whole(1, kMostDisksInFlight), "How many.");
    static constexpr StepKey kPer =
        OtherKey("per", Takes::Counter, "The count is multiplied by this counter.").Optional();
    static constexpr StepKey kFrom = OtherKey("from", Takes::Launchers,
                                              "Without it they come out of the disk concerned, "
                                              "alive or hit, or else from the round's launchers.")
                                         .Optional();
    static constexpr StepKey kAngle =
        RangeKey("angle", 0, {-360, 360},
                 "Without it, the launcher's angle, or the way that the parent is going.")
            .Optional();
    static constexpr StepKey kSpread = RangeKey(
        "spread", 0, {0, 360}, "Degrees between the first and the last of a fan. 360 is a ring.");
    static constexpr StepKey kSpeed =
        RangeKey("speed", 0, {0, kTopSpeed}, "m/s. Without it, the round's speed with its factors.")
            .Optional();
    static constexpr StepKey kStagger =
        RangeKey("stagger", 0, {0, 60}, "Seconds between one and the next.");
    static constexpr StepKey kAt =
        PlaceKey("at", "In place of `from`: they start there at once, going up unless told.")
            .OrElse("from");
    static constexpr StepKey kToward = PlaceKey("toward", "In place of `angle`.").OrElse("angle");
    static constexpr std::array kGridParts{
        RangeKey("columns", 1, Whole(1, 100), "How many across."),
        RangeKey("rows", 1, Whole(1, 100), "How many down."),
        RangeKey("gap", 0, {0, 100}, "Metres between their centres.").Required(),
        RangeKey("rise", 0, {0, 100}, "Metres between the rows, if that is not `gap`.").Optional()};
    static constexpr StepKey kGrid = MapKey("grid", Takes::Parts, kGridParts,
                                            "In place of `count`: rows of them, centred on `at`.")
                                         .OrElse("count");
    static constexpr StepKey kText =
        OtherKey("text", Takes::Text, "Written on each, in place of its kind's.").Optional();

    static constexpr std::array<std::string_view, 2> kPicks{"random", "shuffled"};
    static constexpr StepKey kPick = WordKey("pick", kPicks,
                                             "`shuffled` deals the kinds like a pack of cards, in "
                                             "which a weight is a number of copies.")
                                         .Optional();
    static StepType Describe();

private:
    struct Grid
    {
        int columns = 1;
        int rows = 1;
        Vec2 gapMetres{};

        /// From the middle. It counts as one reads.
        Vec2 OffsetOf(int index) const;
    };

    void Start() override;
    Grid DrawGrid() const;
    /// `pack` is what is left to deal.
    std::size_t DrawKind(std::vector<Pick>& pack) const;
    /// Nothing if its `at` names what is not there.
    std::optional<Launch> Draw(std::size_t kind, LaunchOrder& order, std::optional<Vec2> cell,
                               bool isAlone) const;
    LaunchOrder DrawOrder(float fanDegrees) const;
    Launch FromLauncher(std::size_t kind, const LaunchOrder& order) const;
    Launch FromPoint(std::size_t kind, const LaunchOrder& order, Vec2 point, Vec2 course) const;
    bool IsPlaced() const { return Has(kAt) || Has(kGrid); }
    bool HasParent() const;
};

} // namespace ufo
