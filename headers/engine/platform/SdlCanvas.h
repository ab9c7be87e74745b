#pragma once

#include "engine/NonCopyable.h"
#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Fonts.h"
#include "engine/platform/Pictures.h"
#include "engine/platform/Sdl.h"
#include "engine/platform/TextureCache.h"
#include "engine/platform/Window.h"
#include "engine/pool/ObjectPoolManager.h"

#include <fmt/format.h>

#include <filesystem>
#include <iterator>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

struct SDL_Point;

namespace ufo {

class Blitter;

/// The Canvas on SDL's renderer. Art and text are rasterised at the size that they have on the
/// screen, and kept in pools.
class SdlCanvas final : public Canvas, NonCopyable
{
public:
    SdlCanvas(Window& window, std::filesystem::path artFolder, bool isArtPlain,
              ObjectPoolManager& pools);
    ~SdlCanvas() override;

    void BeginFrame();
    void EndFrame();
    /// Between frames. Each is made again when it is next drawn.
    void ForgetTextures();
    bool HasMissedGlyph() const { return m_fonts.HasMissedGlyph(); }
    /// Between frames, after their files have been replaced.
    void ReopenFonts();

    void SetViewport(const Box& part) override;
    void Fill(const Box& box, Colour colour, float cornerRadius) override;
    void Outline(const Box& box, Colour colour, float cornerRadius, float thickness) override;
    void Gradient(const Box& box, Colour top, Colour bottom) override;
    void Line(Vec2 from, Vec2 to, Colour colour, float thickness) override;
    void DrawArt(std::string_view name, const Placement& placement) override;
    bool DrawPicture(const PictureFile& file, const Placement& placement) override;
    void DrawLayer(const Layer& layer, const Placement& placement) override;
    void Write(std::string_view text, Vec2 anchor, const TextStyle& style) override;
    float Measure(std::string_view text, const TextStyle& style) override;

private:
    /// From the view's units to the pixels of what is being drawn on.
    struct Mapping
    {
        Vec2 origin;
        float scale = 1;
    };

    Vec2 ToPixels(Vec2 point) const { return m_mapping.origin + point * m_mapping.scale; }
    Box ToWholePixels(const Box& box) const;
    int ToWholePixels(float length) const;
    int RasterWidthOf(const Placement& placement) const;

    void FillPixels(const Box& pixels, Colour colour);
    void DrawCorners(const Box& pixels, float radius, float thickness, Colour colour);
    void Draw(const SharedTexture& texture, const Placement& placement);
    void Copy(const SharedTexture& texture, const Box& pixels, const Placement& placement);
    /// The part that begins at `from`, at its own size.
    void CopyPart(const SharedTexture& texture, SDL_Point from, const SDL_Rect& place, Colour tint);
    /// Null with a GPU, and inside a layer. All that SDL had yet to draw is then drawn.
    Blitter* ReadyBlitter();
    const Sprite& SpriteOf(const SharedTexture& texture);
    Owned<SDL_Texture> Bake(const SharedTexture& texture, Vec2 sizePixels,
                            const Placement& placement);
    Owned<SDL_Texture> BeginTexture(Vec2 sizePixels, bool isOpaque);
    Owned<SDL_Texture> Upload(const Owned<SDL_Surface>& surface) const;
    Owned<SDL_Texture> UploadOpaque(const Owned<SDL_Surface>& surface) const;
    Owned<SDL_Texture> PaintLayer(const Layer& layer, int widthPixels);

    /// Builds a cache's key in memory that is kept from call to call.
    template <typename... Parts>
    const std::string& NameFrom(const Parts&... parts)
    {
        m_name.clear();
        (fmt::format_to(std::back_inserter(m_name), "{}|", parts), ...);
        return m_name;
    }

    Window& m_window;
    SDL_Renderer* m_renderer;
    std::filesystem::path m_artFolder;
    bool m_isArtPlain;
    Fonts m_fonts;
    TextureCache m_text;
    TextureCache m_art;
    TextureCache m_layers;
    std::unordered_map<std::string, int> m_textWidths;
    Pictures m_pictures;
    std::string m_name;
    Box m_picture;
    Mapping m_mapping;
    std::unique_ptr<Blitter> m_blitter;
};

} // namespace ufo
