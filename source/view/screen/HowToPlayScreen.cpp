#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/preset/Shape.h"
#include "view/field/DiskArt.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

namespace ufo {

namespace {

/// Writes one tile of six, and returns the middle of the room left for its picture.
Vec2 Tile(Gui& gui, int index, TextId heading, TextId body)
{
    const int row = index / 3;
    const Box tile = Box::At(100 + 366 * static_cast<float>(index % 3),
                             128 + 208 * static_cast<float>(row), 348, 192);
    Canvas& canvas = gui.Surface();
    canvas.Fill(tile, Theme::kRaised, Theme::kWidgetRadius);
    WriteFitted(canvas, gui.Say(heading), tile.min + Vec2{122, 44},
                Theme::kHeading.Sized(22).In(Theme::kGold), 210);
    WriteParagraph(canvas, gui.Say(body), {tile.min + Vec2{20, 88}, tile.max - Vec2{16, 8}},
                   Theme::kBody.Sized(18));
    return tile.min + Vec2{62, 46};
}

} // namespace

Page HowToPlayScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    gui.Dim();
    gui.Panel(Box::At(70, 36, 1140, gui.IsForTouch() ? 684 : 648));
    canvas.Write(gui.Say(Text::HowToPlay), {640, 84}, Theme::kTitle);

    const Vec2 target =
        Tile(gui, 0, Text::HowShoot, gui.IsForTouch() ? Text::HowShootTouch : Text::HowShootBody);
    PaintDisk(canvas, {Shape::Saucer, Theme::kIce}, {target, 84, {}, -10});
    canvas.DrawArt("ui/crosshair", {target + Vec2{18, 10}, 40});
    const Vec2 shells = Tile(gui, 1, Text::HowQuota, Text::HowQuotaBody);
    for (const float x : {-24.0F, 0.0F, 24.0F})
        canvas.DrawArt("ui/shell", {shells + Vec2{x, 0}, 44, x > 0 ? Theme::kEdge : Theme::kGold});
    canvas.Write("×3", Tile(gui, 2, Text::HowStreak, Text::HowStreakBody),
                 Theme::kTitle.In(Theme::kMint));
    const Vec2 pair = Tile(gui, 3, Text::HowChain, Text::HowChainBody);
    PaintDisk(canvas, {Shape::Saucer, Theme::kCoral, 2}, {pair - Vec2{14, 4}, 52, {}, 25});
    PaintDisk(canvas, {Shape::Saucer, Theme::kMint, 1}, {pair + Vec2{28, 14}, 48});
    canvas.DrawArt("ui/crosshair", {pair - Vec2{34, 12}, 28});
    PaintDisk(canvas, {.shape = Shape::Blimp, .colour = Theme::kPaper, .isFriendly = true},
              {Tile(gui, 4, Text::HowFriend, Text::HowFriendBody), 84});
    canvas.DrawArt(
        "icons/cards",
        {Tile(gui, 5, Text::HowCards, gui.IsForTouch() ? Text::HowCardsTouch : Text::HowCardsBody),
         64, Theme::kIce});

    WriteFitted(canvas, gui.Say(gui.IsForTouch() ? Text::HowTouch : Text::HowKeys), {640, 566},
                Theme::kSmall.Sized(18).Aligned(Align::Centre), 1080);
    return BackButton(gui, 608) ? Page::Home : Page::HowToPlay;
}

} // namespace ufo
