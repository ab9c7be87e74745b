#include "view/field/DiskArt.h"

#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Hasher.h"
#include "engine/math/Vec2.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

namespace {

constexpr std::size_t kMarkings = 6;

std::uint64_t KeyOf(const DiskLook& look)
{
    Hasher hasher;
    hasher.AddText("disk");
    hasher.AddWhole(std::bit_cast<std::uint32_t>(look.colour));
    for (const int part :
         {static_cast<int>(look.shape), static_cast<int>(look.marking), int{look.isArmoured},
          int{look.isFriendly}, int{look.splits}, int{look.hasText}})
        hasher.AddWhole(part);
    return hasher.Value();
}

void PaintParts(Canvas& canvas, const DiskLook& look, Vec2 centre, float width)
{
    const std::string_view shape = kShapeNames[static_cast<std::size_t>(look.shape)];
    canvas.DrawArt(fmt::format("disks/{}-hull", shape), {centre, width, look.colour});
    canvas.DrawArt(fmt::format("disks/{}-trim", shape), {centre, width});
    if (look.isArmoured)
        canvas.DrawArt(fmt::format("disks/{}-armour", shape), {centre, width});
    if (look.hasText)
        return;
    if (look.isFriendly)
        canvas.DrawArt("marks/friend", {centre, width});
    else if (look.splits)
        canvas.DrawArt("marks/split", {centre, width});
    else
        canvas.DrawArt(fmt::format("marks/kind-{}", look.marking), {centre, width});
}

void FillBox(Canvas& canvas, const DiskLook& look, const Box& box, float opacity)
{
    const float radius = std::min({box.Width() / 4, box.Height() / 4, 10.0F});
    canvas.Fill(box, look.colour.Faded(opacity), radius);
    canvas.Outline(box,
                   Mix(look.colour, Theme::kPaper, look.isArmoured ? 0.9F : 0.35F).Faded(opacity),
                   radius, std::min(radius, look.isArmoured ? 4.0F : 2.0F));
}

void PaintBox(Canvas& canvas, const DiskLook& look, Placement placement)
{
    Vec2 size = Vec2{1, look.aspect} * placement.width;
    if (placement.degrees == 0)
        return FillBox(canvas, look, Box::Around(placement.centre, size),
                       static_cast<float>(placement.tint.a) / 255);
    // A layer's size is held down by its width, so that must be its longer side.
    if (size.y > size.x)
    {
        size = {size.y, size.x};
        placement.degrees += 90;
    }
    const Vec2 room{std::ceil(size.x) + 4, std::ceil(size.y) + 4};
    Hasher hasher;
    hasher.AddWhole(static_cast<std::int64_t>(KeyOf(look)));
    hasher.AddPoint(room);
    canvas.DrawLayer({hasher.Value(), room,
                      [&] {
                          FillBox(canvas, look, Box{{}, room}.Grown(-2), 1);
                      }},
                     {placement.centre, room.x, placement.tint, placement.degrees});
}

bool IsLight(Colour colour)
{
    return 3 * colour.r + 6 * colour.g + colour.b > 1450;
}

} // namespace

DiskLook LookOf(const Preset& preset, std::size_t kind)
{
    const DiskKind& disk = preset.disks[kind];
    const auto earlierAlike =
        std::ranges::count(std::span(preset.disks).first(kind), disk.shape, &DiskKind::shape);
    return {disk.shape,
            disk.colour,
            static_cast<std::size_t>(earlierAlike) % kMarkings,
            disk.armour > 0,
            disk.IsFriend(),
            !disk.split.into.empty(),
            PictureOf(preset, disk),
            !disk.text.In(Language::English).empty(),
            disk.shape == Shape::Box && disk.heightMetres > 0
                ? disk.heightMetres / disk.sizeMetres.max
                : 1};
}

void PaintDisk(Canvas& canvas, const DiskLook& look, const Placement& placement)
{
    // A clear margin keeps the edge smooth when the picture is turned.
    constexpr float kMargin = 1.08F;
    constexpr float kSide = 100;
    // Disks of nearly one size share a picture, and are drawn at its width: scaling would blur it.
    constexpr float kWidthStep = 2;
    const bool isBox = look.shape == Shape::Box;
    Placement stepped = placement;
    stepped.width = isBox ? placement.width : std::ceil(placement.width / kWidthStep) * kWidthStep;
    if (look.picture != nullptr &&
        canvas.DrawPicture({look.picture->Checksum(), look.picture->bytes,
                            isBox ? Fit::Stretch : Fit::Inside, look.aspect},
                           stepped))
        return;
    if (isBox)
        return PaintBox(canvas, look, placement);
    const Vec2 size{kSide * kMargin, kSide * kMargin};
    stepped.width = std::ceil(placement.width * kMargin / kWidthStep) * kWidthStep;
    canvas.DrawLayer({KeyOf(look), size, [&] { PaintParts(canvas, look, size * 0.5F, kSide); }},
                     stepped);
}

void PaintDiskText(Canvas& canvas, std::string_view text, const DiskLook& look,
                   const Placement& placement)
{
    constexpr float kSmallest = 12;
    constexpr float kLineHeight = 1.25F;
    const Vec2 share = look.shape == Shape::Box
                           ? Vec2{0.9F, (look.picture != nullptr ? 0.76F : 0.9F) * look.aspect}
                       : look.shape == Shape::Ball ? Vec2{0.78F, 0.62F}
                                                   : Vec2{0.8F, 0.36F};
    const Vec2 room = share * placement.width;
    const bool canBreak =
        std::ranges::any_of(text, [](char byte) { return byte == ' ' || (byte & 0x80) != 0; });
    TextStyle style = Theme::kTitle.Sized(std::floor(std::clamp(room.y * 0.75F, kSmallest, 44.0F)));
    std::vector<std::string> lines = WrapLines(canvas, text, style, room.x);
    const auto mostLines = [&] {
        return std::max<std::size_t>(1,
                                     static_cast<std::size_t>(room.y / (kLineHeight * style.size)));
    };
    while (style.size > kSmallest && lines.size() > (canBreak ? mostLines() : 1))
    {
        style.size = std::max(kSmallest, std::floor(style.size * 0.87F));
        lines = WrapLines(canvas, text, style, room.x);
    }

    // What is too long even so runs over the edge, where it can still be read.
    constexpr std::size_t kMostLines = 8;
    if (!canBreak)
        lines = {std::string(text)};
    lines.resize(std::min(lines.size(), kMostLines));
    const float opacity = static_cast<float>(placement.tint.a) / 255;
    const bool isLight = IsLight(look.colour);
    Vec2 at = placement.centre -
              Vec2{0, kLineHeight * style.size * (static_cast<float>(lines.size()) - 1) / 2};
    for (const std::string& line : lines)
    {
        if (!isLight)
            canvas.Write(line, at + Vec2{1, 1}, style.In(Theme::kInk.Faded(0.6F * opacity)));
        canvas.Write(line, at, style.In((isLight ? Theme::kInk : Theme::kPaper).Faded(opacity)));
        at.y += kLineHeight * style.size;
    }
}

void PaintRing(Canvas& canvas, const Circle& circle, Colour colour, float degrees)
{
    const int dots = std::clamp(static_cast<int>(circle.radius / 3), 12, 72);
    for (int i = 0; i < dots; ++i)
        canvas.DrawArt("fx/dot", {circle.centre + Heading(degrees + 360 * static_cast<float>(i) /
                                                                        static_cast<float>(dots)) *
                                                      circle.radius,
                                  5, colour});
}

} // namespace ufo
