// How SdlCanvas makes textures, and gets them onto the screen with a GPU or without.

#include "engine/gui/Theme.h"
#include "engine/platform/SdlCanvas.h"
#include "engine/platform/detail/Blitter.h"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace ufo {

void SdlCanvas::Copy(const SharedTexture& texture, const Box& pixels, const Placement& placement)
{
    // What is upright stands on whole pixels, which keeps it sharp.
    const SDL_Rect whole = RectOf(pixels);
    const SDL_FRect exact{pixels.min.x, pixels.min.y, pixels.Width(), pixels.Height()};
    const Box stood = Box::At(static_cast<float>(whole.x), static_cast<float>(whole.y),
                              static_cast<float>(whole.w), static_cast<float>(whole.h));
    const bool isUpright = placement.degrees == 0;
    if (isUpright && Vec2{stood.Width(), stood.Height()} == texture.SizePixels())
        CopyPart(texture, {}, whole, placement.tint);
    else if (Blitter* blitter = ReadyBlitter())
        blitter->CopyTurned(SpriteOf(texture), isUpright ? stood : pixels, placement.degrees,
                            placement.tint);
    else if (isUpright)
        SDL_RenderCopy(m_renderer, texture.Tinted(placement.tint), nullptr, &whole);
    else
        SDL_RenderCopyExF(m_renderer, texture.Tinted(placement.tint), nullptr, &exact,
                          placement.degrees, nullptr, SDL_FLIP_NONE);
}

void SdlCanvas::CopyPart(const SharedTexture& texture, SDL_Point from, const SDL_Rect& place,
                         Colour tint)
{
    SDL_BlendMode mode{};
    SDL_GetTextureBlendMode(texture.Get(), &mode);
    const SDL_Rect part{from.x, from.y, place.w, place.h};
    Blitter* blitter = ReadyBlitter();
    if (blitter == nullptr)
        SDL_RenderCopy(m_renderer, texture.Tinted(tint), &part, &place);
    else if (mode == SDL_BLENDMODE_NONE)
        blitter->Replace(SpriteOf(texture), from, place);
    else
        blitter->Copy(SpriteOf(texture), from, place, tint);
}

Blitter* SdlCanvas::ReadyBlitter()
{
    if (m_blitter == nullptr || SDL_GetRenderTarget(m_renderer) != nullptr)
        return nullptr;
    SDL_RenderFlush(m_renderer);
    return m_blitter.get();
}

const Sprite& SdlCanvas::SpriteOf(const SharedTexture& texture)
{
    if (texture.sprite != nullptr)
        return *texture.sprite;
    // SDL gives a texture's pixels only by way of one that is being drawn on.
    const SDL_Rect size = RectOf({{}, texture.SizePixels()});
    const Owned<SDL_Texture> copy = Bake(texture, texture.SizePixels(), {});
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(size.w) *
                                      static_cast<std::size_t>(size.h));
    SDL_SetRenderTarget(m_renderer, copy.get());
    SDL_RenderReadPixels(m_renderer, nullptr, m_blitter->Format(), pixels.data(), size.w * 4);
    SDL_SetRenderTarget(m_renderer, nullptr);
    texture.sprite = std::make_shared<Sprite>(pixels, size.w, size.h);
    return *texture.sprite;
}

Owned<SDL_Texture> SdlCanvas::Bake(const SharedTexture& texture, Vec2 sizePixels,
                                   const Placement& placement)
{
    const Vec2 turn = Heading(placement.degrees);
    const Vec2 room{std::round(std::abs(turn.x) * sizePixels.x + std::abs(turn.y) * sizePixels.y),
                    std::round(std::abs(turn.y) * sizePixels.x + std::abs(turn.x) * sizePixels.y)};
    Owned<SDL_Texture> baked = BeginTexture(room, false);
    // Copied and not blended, which would darken what is half clear.
    SDL_BlendMode mode{};
    SDL_GetTextureBlendMode(texture.Get(), &mode);
    SDL_SetTextureBlendMode(texture.Get(), SDL_BLENDMODE_NONE);
    Copy(texture, Box::Around(room * 0.5F, sizePixels), placement);
    SDL_SetRenderTarget(m_renderer, nullptr);
    SDL_SetTextureBlendMode(texture.Get(), mode);
    return baked;
}

Owned<SDL_Texture> SdlCanvas::Upload(const Owned<SDL_Surface>& surface) const
{
    // In the screen's own order of colours, for which the software renderer has its fast paths.
    const auto converted = Own(SDL_ConvertSurfaceFormat(surface.get(), SDL_PIXELFORMAT_ARGB8888, 0),
                               "convert a picture");
    return Own(SDL_CreateTextureFromSurface(m_renderer, converted.get()), "make a texture");
}

/// Over ink. Without a GPU, a plain copy is much quicker than a blend.
Owned<SDL_Texture> SdlCanvas::UploadOpaque(const Owned<SDL_Surface>& surface) const
{
    const auto opaque =
        Own(SDL_CreateRGBSurfaceWithFormat(0, surface->w, surface->h, 32, SDL_PIXELFORMAT_RGB888),
            "make a picture");
    SDL_FillRect(opaque.get(), nullptr,
                 SDL_MapRGB(opaque->format, Theme::kInk.r, Theme::kInk.g, Theme::kInk.b));
    SDL_BlitSurface(surface.get(), nullptr, opaque.get(), nullptr);
    return Own(SDL_CreateTextureFromSurface(m_renderer, opaque.get()), "make a texture");
}

Owned<SDL_Texture> SdlCanvas::PaintLayer(const Layer& layer, int widthPixels)
{
    const float scale = static_cast<float>(widthPixels) / layer.size.x;
    Owned<SDL_Texture> texture = BeginTexture(
        {static_cast<float>(widthPixels), std::ceil(layer.size.y * scale)}, layer.isOpaque);
    const Mapping outer = std::exchange(m_mapping, {{}, scale});
    layer.paint();
    SDL_SetRenderTarget(m_renderer, nullptr);
    m_mapping = outer;
    return texture;
}

/// Makes a clear texture, and sends all drawing to it.
Owned<SDL_Texture> SdlCanvas::BeginTexture(Vec2 sizePixels, bool isOpaque)
{
    const SDL_Rect size = RectOf({{}, sizePixels});
    auto texture = Own(
        SDL_CreateTexture(m_renderer, isOpaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
                          SDL_TEXTUREACCESS_TARGET, std::max(size.w, 1), std::max(size.h, 1)),
        "make a layer");
    SDL_SetTextureBlendMode(texture.get(), isOpaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderTarget(m_renderer, texture.get());
    SDL_SetRenderDrawColor(m_renderer, Theme::kInk.r, Theme::kInk.g, Theme::kInk.b, 0);
    SDL_RenderClear(m_renderer);
    return texture;
}

} // namespace ufo
