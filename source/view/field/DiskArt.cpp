#include "view/field/DiskArt.h"

#include "engine/math/Hasher.h"
#include "engine/math/Vec2.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>
#include <string_view>

namespace ufo {

namespace {

constexpr std::size_t kMarkings = 6;

std::uint64_t KeyOf(const DiskLook& look)
{
    Hasher hasher;
    hasher.AddText("disk");
    hasher.AddWhole(std::bit_cast<std::uint32_t>(look.colour));
    for (const int part : {static_cast<int>(look.shape), static_cast<int>(look.marking),
                           int{look.isArmoured}, int{look.isFriendly}, int{look.splits}})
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
    if (look.isFriendly)
        canvas.DrawArt("marks/friend", {centre, width});
    else if (look.splits)
        canvas.DrawArt("marks/split", {centre, width});
    else
        canvas.DrawArt(fmt::format("marks/kind-{}", look.marking), {centre, width});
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
            PictureOf(preset, disk)};
}

void PaintDisk(Canvas& canvas, const DiskLook& look, const Placement& placement)
{
    // A clear margin keeps the edge smooth when the picture is turned.
    constexpr float kMargin = 1.08F;
    constexpr float kSide = 100;
    // Disks of nearly one size share a picture, and are drawn at its width: scaling would blur it.
    constexpr float kWidthStep = 2;
    if (look.picture != nullptr &&
        canvas.DrawPicture({look.picture->Checksum(), look.picture->bytes},
                           {placement.centre,
                            std::ceil(placement.width / kWidthStep) * kWidthStep,
                            {},
                            placement.degrees}))
        return;

    const Vec2 size{kSide * kMargin, kSide * kMargin};
    const float width = std::ceil(placement.width * kMargin / kWidthStep) * kWidthStep;
    canvas.DrawLayer({KeyOf(look), size, [&] { PaintParts(canvas, look, size * 0.5F, kSide); }},
                     {placement.centre, width, {}, placement.degrees});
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
