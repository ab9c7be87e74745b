#include "engine/platform/Fonts.h"

#include "engine/config/Files.h"
#include "engine/platform/Folders.h"

#include <SDL.h>
#include <SDL_ttf.h>
#include <utf8.h>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace ufo {

namespace {

/// What only joins or colours emoji, and has no shape of its own in one colour.
bool IsJoiner(char32_t character)
{
    return character == 0x200d || character == 0xfe0e || character == 0xfe0f ||
           (character >= 0x1f3fb && character <= 0x1f3ff);
}

} // namespace

/// One font file. It is opened once for each size, since a font forgets its glyphs when resized.
struct Fonts::Face
{
    using Font = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

    /// A path that is not absolute is counted from the game's folder.
    explicit Face(std::string_view name) : file((GameFolder() / Utf8Path(name)).string())
    {
        Sized(16);
    }

    bool Has(char32_t character) const
    {
        return TTF_GlyphIsProvided32(sizes.front().second.get(), character) != 0;
    }

    TTF_Font* Sized(int pixels)
    {
        constexpr std::size_t kMostSizes = 8;
        auto found = std::ranges::find(sizes, pixels, &std::pair<int, Font>::first);
        if (found == sizes.end())
        {
            if (sizes.size() < kMostSizes)
                sizes.emplace_back(pixels, Open());
            found = sizes.end() - 1;
            found->first = pixels;
            TTF_SetFontSize(found->second.get(), pixels);
        }
        std::rotate(sizes.begin(), found, found + 1);
        return sizes.front().second.get();
    }

    Font Open() const
    {
        Font font(TTF_OpenFont(file.c_str(), 16), TTF_CloseFont);
        if (font == nullptr)
            ThrowSdlError("open the font " + file);
        TTF_SetFontHinting(font.get(), TTF_HINTING_LIGHT_SUBPIXEL);
        return font;
    }

    std::string file;
    std::vector<std::pair<int, Font>> sizes; ///< The last to be used comes first.
};

Fonts::Library::Library()
{
    if (TTF_Init() != 0)
        ThrowSdlError("start SDL_ttf");
}

Fonts::Library::~Library()
{
    TTF_Quit();
}

Fonts::Fonts()
{
    Reopen();
}

Fonts::~Fonts() = default;

Owned<SDL_Surface> Fonts::Render(std::string_view text, Weight weight, int sizePixels)
{
    const int height = sizePixels * 3 / 2;
    const int baseline = height / 2 + sizePixels * 3 / 8;
    auto line = Own(SDL_CreateRGBSurfaceWithFormat(0, Measure(text, weight, sizePixels) + 1, height,
                                                   32, SDL_PIXELFORMAT_ARGB8888),
                    "draw text");
    SDL_FillRect(line.get(), nullptr, 0x00ffffff);

    int x = 0;
    for (const TextRun& run : RunsOf(text, weight))
    {
        TTF_Font* font = run.face->Sized(sizePixels);
        // Null for a run with no width, such as a lone zero-width space.
        const Owned<SDL_Surface> glyphs(
            TTF_RenderUTF8_Blended(font, run.text.c_str(), {255, 255, 255, 255}));
        if (glyphs == nullptr)
            continue;
        SDL_Rect place{x, baseline - TTF_FontAscent(font), 0, 0};
        SDL_SetSurfaceBlendMode(glyphs.get(), SDL_BLENDMODE_NONE);
        SDL_BlitSurface(glyphs.get(), nullptr, line.get(), &place);
        x += glyphs->w;
    }
    return line;
}

int Fonts::Measure(std::string_view text, Weight weight, int sizePixels)
{
    int total = 0;
    for (const TextRun& run : RunsOf(text, weight))
    {
        int width = 0;
        TTF_SizeUTF8(run.face->Sized(sizePixels), run.text.c_str(), &width, nullptr);
        total += width;
    }
    return total;
}

bool Fonts::HasGlyph(char32_t character) const
{
    return character <= U' ' || IsJoiner(character) || m_regular->Has(character) ||
           m_chinese->Has(character) || m_emoji->Has(character);
}

std::u32string Fonts::MissingAmong(std::u32string characters)
{
    const Fonts fonts;
    std::erase_if(characters, [&fonts](char32_t character) { return fonts.HasGlyph(character); });
    return characters;
}

void Fonts::Reopen()
{
    m_regular = std::make_unique<Face>(UFO_FONT);
    m_bold = std::make_unique<Face>(UFO_FONT_BOLD);
    m_chinese = std::make_unique<Face>(UFO_FONT_CHINESE);

    m_emoji = std::make_unique<Face>(UFO_FONT_EMOJI);
}

std::vector<Fonts::TextRun> Fonts::RunsOf(std::string_view text, Weight weight)
{
    constexpr std::size_t kLongestLine = 400;
    Face& latin = weight == Weight::Bold ? *m_bold : *m_regular;
    // It has no bold, and thickened strokes run together in a dense character.
    Face& chinese = *m_chinese;
    std::vector<TextRun> runs;
    for (char32_t character : utf8::utf8to32(utf8::replace_invalid(text)).substr(0, kLongestLine))
    {
        if (IsJoiner(character))
            continue;
        character = std::max(character, U' ');
        Face* face = latin.Has(character)                                 ? &latin
                     : chinese.Has(character) || !m_emoji->Has(character) ? &chinese
                                                                          : m_emoji.get();
        m_hasMissedGlyph = m_hasMissedGlyph || (face != &latin && !HasGlyph(character));
        if (runs.empty() || runs.back().face != face)
            runs.push_back({face, {}});
        utf8::append(character, runs.back().text);
    }
    return runs;
}

} // namespace ufo
