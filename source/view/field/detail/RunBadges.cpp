#include "view/field/detail/RunBadges.h"

#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "model/extras/ExtrasState.h"
#include "model/preset/Casting.h"
#include "view/field/DiskArt.h"
#include "view/gui/Text.h"
#include "view/hand/CardFace.h"

#include <algorithm>

namespace ufo {

void PaintRunBadge(const ViewContext& view)
{
    constexpr Box kBadge = Box::At(1004, 16, 206, 44);
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    const AppStatus& status = view.app.Status();
    const auto paint = [&](std::string_view text, Colour colour, float share) {
        canvas.Fill(kBadge, Theme::kGlass, 14);
        WriteFitted(canvas, text, kBadge.Centre() - Vec2{0, 4}, Theme::kTitle.Sized(18).In(colour),
                    186);
        canvas.Fill(Box::At(kBadge.min.x + 14, 50, 178, 4), Theme::kEdge, 2);
        canvas.Fill(Box::At(kBadge.min.x + 14, 50, 178 * std::clamp(share, 0.0F, 1.0F), 4), colour,
                    2);
    };
    const auto shareOf = [](std::int64_t part, std::int64_t whole) {
        return static_cast<float>(part) / static_cast<float>(std::max<std::int64_t>(whole, 1));
    };

    const GameState& state = view.scene.state;
    const std::optional<std::int64_t> goal = status.run.scoreToBeat;
    if (status.mode == AppMode::Replaying)
        paint(gui.Say(Text::ReplayBadge), Theme::kIce,
              shareOf(state.tick, view.app.GamePlayback().timeline.EndTick()));
    else if (status.run.practisedRound)
        paint(gui.Say(Text::PracticeBadge), Theme::kIce, 1);
    else if (goal && state.score > *goal)
        paint(gui.Say(Text::AheadBy, state.score - *goal), Theme::kMint, 1);
    else if (goal)
        paint(gui.Say(Text::ToBeat, *goal), Theme::kGold, shareOf(state.score, *goal));
}

void PaintRoute(Gui& gui, const ReadOnlyScene& scene)
{
    constexpr float kPitch = 38;
    if (!scene.extras.route)
        return;
    Canvas& canvas = gui.Surface();
    const CardKind& route = scene.preset.cards[*scene.extras.route];
    const std::vector<std::size_t> kinds = EnemiesBroughtBy(scene.preset, route);
    const TextStyle style = Theme::kSmall.In(Theme::kPaper);
    const float nameWidth = std::min(canvas.Measure(gui.Say(route.name), style) + 1, 130.0F);
    const Box box =
        Box::At(16, 590, 54 + nameWidth + kPitch * static_cast<float>(kinds.size()), 38);
    canvas.Fill(box, Theme::kGlass, 12);
    canvas.DrawArt(IconOf(route), {box.min + Vec2{22, 19}, 24, ColourOf(route)});
    WriteFitted(canvas, gui.Say(route.name), box.min + Vec2{40, 19}, style, nameWidth);
    for (std::size_t i = 0; i < kinds.size(); ++i)
        PaintDisk(canvas, LookOf(scene.preset, kinds[i]),
                  {box.min + Vec2{66 + nameWidth + kPitch * static_cast<float>(i), 19}, 34});
}

} // namespace ufo
