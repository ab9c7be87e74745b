// The flat shapes of SdlCanvas. Its pictures and text are in SdlCanvas.cpp.

#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/SdlCanvas.h"
#include "engine/platform/TextureCache.h"
#include "engine/platform/detail/Blitter.h"

#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace ufo {

void SdlCanvas::Fill(const Box& box, Colour colour, float cornerRadius)
{
    const Box pixels = ToWholePixels(box);
    const float r = std::floor(
        std::min({cornerRadius * m_mapping.scale, pixels.Width() / 2, pixels.Height() / 2}));
    const auto [min, max] = pixels;
    FillPixels({{min.x, min.y + r}, {max.x, max.y - r}}, colour);
    FillPixels({{min.x + r, min.y}, {max.x - r, min.y + r}}, colour);
    FillPixels({{min.x + r, max.y - r}, {max.x - r, max.y}}, colour);
    DrawCorners(pixels, r, r, colour);
}

void SdlCanvas::Outline(const Box& box, Colour colour, float cornerRadius, float thickness)
{
    const Box pixels = ToWholePixels(box);
    const auto t = static_cast<float>(ToWholePixels(thickness));
    const float r = std::floor(
        std::min({cornerRadius * m_mapping.scale, pixels.Width() / 2, pixels.Height() / 2}));
    const auto [min, max] = pixels;
    FillPixels({{min.x + r, min.y}, {max.x - r, min.y + t}}, colour);
    FillPixels({{min.x + r, max.y - t}, {max.x - r, max.y}}, colour);
    FillPixels({{min.x, min.y + std::max(r, t)}, {min.x + t, max.y - std::max(r, t)}}, colour);
    FillPixels({{max.x - t, min.y + std::max(r, t)}, {max.x, max.y - std::max(r, t)}}, colour);
    DrawCorners(pixels, r, std::min(t, r), colour);
}

void SdlCanvas::Gradient(const Box& box, Colour top, Colour bottom)
{
    const Box pixels = ToWholePixels(box);
    for (int row = 0; row < RectOf(pixels).h; ++row)
    {
        const auto down = static_cast<float>(row);
        FillPixels(Box::At(pixels.min.x, pixels.min.y + down, pixels.Width(), 1),
                   Mix(top, bottom, down / pixels.Height()));
    }
}

void SdlCanvas::Line(Vec2 from, Vec2 to, Colour colour, float thickness)
{
    const Vec2 side =
        Heading(DegreesOf(to - from) + 90) * std::max(thickness * m_mapping.scale / 2, 0.6F);
    const auto vertex = [colour](Vec2 at) {
        return SDL_Vertex{{at.x, at.y}, {colour.r, colour.g, colour.b, colour.a}, {}};
    };
    const std::array corners{vertex(ToPixels(from) - side), vertex(ToPixels(from) + side),
                             vertex(ToPixels(to) + side), vertex(ToPixels(to) - side)};
    constexpr std::array kTriangles{0, 1, 2, 0, 2, 3};
    SDL_SetRenderDrawBlendMode(m_renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(m_renderer, nullptr, corners.data(), corners.size(), kTriangles.data(),
                       kTriangles.size());
}

void SdlCanvas::FillPixels(const Box& pixels, Colour colour)
{
    const SDL_Rect rect = RectOf(pixels);
    if (rect.w <= 0 || rect.h <= 0)
        return;
    if (Blitter* blitter = colour.a == 255 ? nullptr : ReadyBlitter())
        return blitter->Fill(rect, colour);
    SDL_SetRenderDrawBlendMode(m_renderer,
                               colour.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(m_renderer, colour.r, colour.g, colour.b, colour.a);
    SDL_RenderFillRect(m_renderer, &rect);
}

/// The four quarters of one ring, which gives them the smooth edge that SDL's own shapes lack.
void SdlCanvas::DrawCorners(const Box& pixels, float radius, float thickness, Colour colour)
{
    if (radius < 1)
        return;
    const int r = static_cast<int>(radius);
    const SharedTexture* ring = m_art.Find(NameFrom("ring", r, thickness));
    if (ring == nullptr)
    {
        const std::string svg = fmt::format(
            R"(<svg width="{0}" height="{0}"><circle cx="{1}" cy="{1}" r="{2}" stroke-width="{3}" stroke="#fff" fill="{4}"/></svg>)",
            2 * r, r, radius - (thickness < radius ? thickness : 1) / 2,
            thickness < radius ? thickness : 1, thickness < radius ? "none" : "#fff");
        ring = &m_art.Add(m_name, Upload(RasteriseSvg(svg, 2 * r)));
    }
    const SDL_Rect whole = RectOf(pixels);
    for (const int right : {0, 1})
    {
        for (const int low : {0, 1})
        {
            const SDL_Rect place{whole.x + right * (whole.w - r), whole.y + low * (whole.h - r), r,
                                 r};
            CopyPart(*ring, {right * r, low * r}, place, colour);
        }
    }
}

} // namespace ufo
