#include "engine/platform/SdlCanvas.h"

#include "engine/gui/Theme.h"
#include "engine/platform/detail/Blitter.h"

#include <SDL.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace ufo {

namespace {

/// A picture can be wider than the screen, and no texture need be.
constexpr int kWidestArtPixels = 4096;

} // namespace

SdlCanvas::SdlCanvas(Window& window, std::filesystem::path artFolder, bool isArtPlain,
                     ObjectPoolManager& pools)
    : m_window(window), m_renderer(&window.Renderer()), m_artFolder(std::move(artFolder)),
      m_isArtPlain(isArtPlain), m_text(pools, "text", 400, 4), m_art(pools, "art", 400, 60),
      m_layers(pools, "layers", 120, 4)
{}

SdlCanvas::~SdlCanvas() = default;

void SdlCanvas::BeginFrame()
{
    m_blitter.reset();
    // The window may have a new renderer, and the last frame may have broken off inside a layer.
    m_renderer = &m_window.Renderer();
    SDL_SetRenderTarget(m_renderer, nullptr);
    const Box picture = m_window.Picture();
    if (std::exchange(m_picture, picture).Width() != picture.Width())
        ForgetTextures();
    SDL_RenderSetClipRect(m_renderer, nullptr);
    // The view paints all of the picture, so only the bars beside it need clearing.
    if (picture.min != Vec2{})
    {
        SDL_SetRenderDrawColor(m_renderer, Theme::kInk.r, Theme::kInk.g, Theme::kInk.b, 255);
        SDL_RenderClear(m_renderer);
    }
}

void SdlCanvas::EndFrame()
{
    constexpr std::size_t kMostWidthsKept = 4000;
    for (TextureCache* cache : {&m_text, &m_art, &m_layers})
        cache->EndFrame();
    if (m_textWidths.size() > kMostWidthsKept)
        m_textWidths.clear();
}

void SdlCanvas::ForgetTextures()
{
    for (TextureCache* cache : {&m_text, &m_art, &m_layers})
        cache->Clear();
}

void SdlCanvas::ReopenFonts()
{
    m_fonts.Reopen();
    m_textWidths.clear();
    ForgetTextures();
}

void SdlCanvas::SetViewport(const Box& part)
{
    m_mapping = {m_picture.min, m_picture.Width() / kScreen.Width()};
    const Box pixels = ToWholePixels(part);
    const SDL_Rect clip = RectOf(pixels);
    SDL_RenderSetClipRect(m_renderer, &clip);
    SDL_Surface* screen = m_window.SoftwareScreen();
    m_blitter = screen != nullptr ? std::make_unique<Blitter>(*screen, pixels) : nullptr;
    m_mapping = {pixels.min, pixels.Width() / kScreen.Width()};
}

void SdlCanvas::DrawArt(std::string_view name, const Placement& placement)
{
    if (placement.tint.a == 0)
        return;
    const int width = RasterWidthOf(placement);
    const SharedTexture* texture = m_art.Find(NameFrom(name, width));
    if (texture == nullptr)
    {
        const std::filesystem::path file = m_artFolder / fmt::format("{}.svg", name);
        texture = &m_art.Add(m_name,
                             Upload(m_isArtPlain ? LoadSvg(file, width) : LoadAnySvg(file, width)));
    }
    Draw(*texture, placement);
}

bool SdlCanvas::DrawPicture(const PictureFile& file, const Placement& placement)
{
    if (m_pictures.IsBroken(file))
        return false;
    const int width = RasterWidthOf(placement);
    const SharedTexture* texture =
        m_art.Find(NameFrom(file.key, width, static_cast<int>(file.fit), file.aspect));
    if (texture == nullptr)
    {
        const Owned<SDL_Surface> framed = m_pictures.Framed(file, width);
        if (framed == nullptr && file.fit == Fit::Cover)
            Fill(Box::Around(placement.centre, Vec2{1, file.aspect} * placement.width), Theme::kInk,
                 0);
        if (framed == nullptr)
            return !m_pictures.IsBroken(file);
        texture = &m_art.Add(m_name, file.fit == Fit::Cover ? UploadOpaque(framed) : Upload(framed),
                             file.fit == Fit::Cover ? 1 : 0);
    }
    Draw(*texture, placement);
    return true;
}

void SdlCanvas::DrawLayer(const Layer& layer, const Placement& placement)
{
    const int width = RasterWidthOf(placement);
    const SharedTexture* texture = m_layers.Find(NameFrom(layer.key, width));
    if (texture == nullptr)
    {
        // Painted before the name is built again, since painting builds other names.
        Owned<SDL_Texture> painted = PaintLayer(layer, width);
        // The opaque one is the backdrop, which is by far the dearest to paint again.
        texture =
            &m_layers.Add(NameFrom(layer.key, width), std::move(painted), layer.isOpaque ? 1 : 0);
    }
    Draw(*texture, placement);
}

void SdlCanvas::Write(std::string_view text, Vec2 anchor, const TextStyle& style)
{
    if (text.empty())
        return;
    const int size = ToWholePixels(style.size);
    const SharedTexture* texture =
        m_text.Find(NameFrom(size, static_cast<int>(style.weight), text));
    if (texture == nullptr)
        texture = &m_text.Add(m_name, Upload(m_fonts.Render(text, style.weight, size)));

    const Vec2 pixels = texture->SizePixels();
    const Vec2 corner =
        ToPixels(anchor) - Vec2{pixels.x * static_cast<float>(style.align) / 2, pixels.y / 2};
    Copy(*texture, {corner, corner + pixels}, {anchor, 0, style.colour});
}

float SdlCanvas::Measure(std::string_view text, const TextStyle& style)
{
    const int size = ToWholePixels(style.size);
    const auto [entry, isNew] =
        m_textWidths.try_emplace(NameFrom(size, static_cast<int>(style.weight), text));
    if (isNew)
        entry->second = m_fonts.Measure(text, style.weight, size);
    return static_cast<float>(entry->second) / m_mapping.scale;
}

Box SdlCanvas::ToWholePixels(const Box& box) const
{
    const auto whole = [this](Vec2 point) {
        return Vec2{std::round(ToPixels(point).x), std::round(ToPixels(point).y)};
    };
    return {whole(box.min), whole(box.max)};
}

int SdlCanvas::ToWholePixels(float length) const
{
    return std::max(1, static_cast<int>(std::lround(length * m_mapping.scale)));
}

int SdlCanvas::RasterWidthOf(const Placement& placement) const
{
    return std::min(
        ToWholePixels(placement.rasterWidth > 0 ? placement.rasterWidth : placement.width),
        std::max(kWidestArtPixels, RectOf(m_picture).w));
}

void SdlCanvas::Draw(const SharedTexture& texture, const Placement& placement)
{
    const Vec2 size = texture.SizePixels() *
                      (static_cast<float>(ToWholePixels(placement.width)) / texture.SizePixels().x);
    if (!placement.isSteady)
        return Copy(texture, Box::Around(ToPixels(placement.centre), size), placement);

    const SharedTexture* kept = m_layers.Find(NameFrom(
        texture.Name(), size.x, std::bit_cast<std::uint32_t>(placement.tint), placement.degrees));
    if (kept == nullptr)
        kept = &m_layers.Add(m_name, Bake(texture, size, placement));
    Copy(*kept, Box::Around(ToPixels(placement.centre), kept->SizePixels()), {});
}

} // namespace ufo
