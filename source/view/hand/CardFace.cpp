#include "view/hand/CardFace.h"

#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Hasher.h"
#include "engine/math/Vec2.h"
#include "view/gui/Palette.h"
#include "view/hand/FanLayout.h"

#include <fmt/format.h>

#include <cstddef>

namespace ufo {

namespace {

/// The art has a clear margin around the card.
constexpr Vec2 kFaceSize = kCardSize + Vec2{6, 6};

/// In the gems of the energy gauge, and never as a digit, which would look like a key.
void PaintCost(Canvas& canvas, int cost)
{
    constexpr float kPitch = 13;
    if (cost > 0)
        canvas.Fill(Box::At(14, 43, 9 + kPitch * static_cast<float>(cost), 23), Theme::kInk, 7);
    for (int i = 0; i < cost; ++i)
        canvas.DrawArt("ui/energy",
                       {{25 + kPitch * static_cast<float>(i), 54.5F}, 21, Theme::kIce});
}

void PaintFace(Gui& gui, const CardKind& card)
{
    Canvas& canvas = gui.Surface();
    const Vec2 centre = kFaceSize * 0.5F;
    canvas.DrawArt("cards/frame", {centre, kFaceSize.x});
    canvas.DrawArt("cards/colour", {centre, kFaceSize.x, ColourOf(card)});
    canvas.DrawArt(IconOf(card), {{22, 23}, 18, Theme::kInk});
    WriteFitted(canvas, gui.Say(card.name), {39, 23}, Theme::kHeading.Sized(16), 106);
    canvas.DrawArt(IconOf(card), {{centre.x, 78}, 56, Theme::kPaper});
    PaintCost(canvas, card.IsRelic() ? 0 : card.cost);
    if (card.IsAimed())
        canvas.DrawArt("ui/crosshair", {{28, 99}, 20});
    WriteParagraph(canvas, gui.Say(card.text), Box::At(13, 122, 130, 84),
                   Theme::kBody.Sized(15).Aligned(Align::Centre));
}

} // namespace

Colour ColourOf(const CardKind& card)
{
    return Theme::kCardColours[static_cast<std::size_t>(card.type)];
}

std::string IconOf(const CardKind& card)
{
    return fmt::format("icons/{}", kIconNames[static_cast<std::size_t>(card.icon)]);
}

void PaintCard(Gui& gui, const CardKind& card, const Pose& pose, const Pose& goal, Colour tint)
{
    Hasher content;
    content.AddText(gui.Say(card.name));
    content.AddText(gui.Say(card.text));
    for (const int part : {card.cost, static_cast<int>(card.icon), static_cast<int>(card.type),
                           int{card.IsAimed()}, int{card.IsRelic()}})
        content.AddWhole(part);
    gui.Surface().DrawLayer({content.Value(), kFaceSize, [&] { PaintFace(gui, card); }},
                            {CardCentre(pose), kFaceSize.x * pose.scale, tint, pose.degrees,
                             kFaceSize.x * goal.scale, pose == goal});
}

void PaintCardGlow(Canvas& canvas, const CardKind& card, const Pose& pose, const Pose& goal)
{
    constexpr float kGlowWidth = kCardSize.x + 40;
    canvas.DrawArt("cards/glow", {CardCentre(pose), kGlowWidth * pose.scale, ColourOf(card),
                                  pose.degrees, kGlowWidth * goal.scale, pose == goal});
}

} // namespace ufo
