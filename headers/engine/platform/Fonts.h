#pragma once

#include "engine/NonCopyable.h"
#include "engine/gui/Canvas.h"
#include "engine/platform/Sdl.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// Turns text into pixels. SDL_ttf has no fallback between fonts, so this cuts a line into runs,
/// and gives each character to the first font that has it: the Latin, the Chinese, or that of
/// emoji.
class Fonts : NonCopyable
{
public:
    /// Throws if a font file is missing.
    Fonts();
    ~Fonts();

    /// White, so that it can be tinted. The middle of a capital is half way up.
    Owned<SDL_Surface> Render(std::string_view text, Weight weight, int sizePixels);
    int Measure(std::string_view text, Weight weight, int sizePixels);
    bool HasGlyph(char32_t character) const;

    /// Opens the fonts to ask.
    static std::u32string MissingAmong(std::u32string characters);

    /// Whether some text had a character that no font has. A page starts with a part of each font.
    /// It then fetches the whole ones in their place, and has them opened again.
    bool HasMissedGlyph() const { return m_hasMissedGlyph; }
    void Reopen();

private:
    struct Library
    {
        Library();
        ~Library();
    };

    struct Face;

    struct TextRun
    {
        Face* face;
        std::string text;
    };

    std::vector<TextRun> RunsOf(std::string_view text, Weight weight);

    Library m_library;
    std::unique_ptr<Face> m_regular;
    std::unique_ptr<Face> m_bold;
    std::unique_ptr<Face> m_chinese;
    std::unique_ptr<Face> m_emoji;
    bool m_hasMissedGlyph = false;
};

} // namespace ufo
