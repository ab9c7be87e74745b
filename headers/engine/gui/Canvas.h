#pragma once

#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"

#include <cstdint>
#include <functional>
#include <string_view>

namespace ufo {

/// The view lays everything out on a screen of this size, with y downwards. The Canvas stretches
/// it over the largest 16:9 rectangle of the window, and draws at the real pixel size.
constexpr Box kScreen = Box::At(0, 0, 1280, 720);

enum class Weight
{
    Regular,
    Bold
};

enum class Align
{
    Left,
    Centre,
    Right
};

struct TextStyle
{
    float size = 20;
    Colour colour{};
    Weight weight = Weight::Regular;
    Align align = Align::Left;

    constexpr TextStyle In(Colour other) const { return {size, other, weight, align}; }
    constexpr TextStyle Aligned(Align other) const { return {size, colour, weight, other}; }
    constexpr TextStyle Sized(float other) const { return {other, colour, weight, align}; }
};

/// Where and how a picture is drawn. Its height follows from its width.
struct Placement
{
    Vec2 centre;
    float width = 0;
    Colour tint{};
    float degrees = 0; ///< Clockwise.
    /// The width to rasterise at, if not `width`. For pictures that grow and shrink each frame.
    float rasterWidth = 0;
    /// A promise that width, tint and angle will hold for a while, so the result is worth keeping.
    /// Without a GPU, a plain copy is several times quicker than tinting or turning.
    bool isSteady = false;

    constexpr Placement Steady() const { return {centre, width, tint, degrees, rasterWidth, true}; }
};

/// A picture that the view paints once, with ordinary calls, and then draws many times.
struct Layer
{
    std::uint64_t key = 0; ///< Changes whenever the content does.
    Vec2 size;
    std::function<void()> paint;
    bool isOpaque = false;
};

/// How a picture is made to fit its frame.
enum class Fit
{
    Inside,
    Stretch,
    Cover ///< It is cut to the frame, and hides all behind it.
};

/// An SVG, PNG, JPEG or WebP file that is held in memory.
struct PictureFile
{
    std::uint64_t key = 0; ///< Changes whenever the bytes do.
    std::string_view bytes;
    Fit fit = Fit::Inside;
    float aspect = 1; ///< The frame's height, for a width of 1.
};

/// Something to draw on. The view knows no more than this of SDL.
class Canvas
{
public:
    virtual ~Canvas() = default;

    /// Squeezes the whole screen into a part of it, for all that is drawn next.
    virtual void SetViewport(const Box& part) = 0;

    virtual void Fill(const Box& box, Colour colour, float cornerRadius) = 0;
    virtual void Outline(const Box& box, Colour colour, float cornerRadius, float thickness) = 0;
    virtual void Gradient(const Box& box, Colour top, Colour bottom) = 0;
    virtual void Line(Vec2 from, Vec2 to, Colour colour, float thickness) = 0;
    /// `name` is an SVG file in the art folder, without its extension.
    virtual void DrawArt(std::string_view name, const Placement& placement) = 0;
    /// Fitted into a frame of the placement's width. Returns false if it cannot be decoded.
    virtual bool DrawPicture(const PictureFile& /*file*/, const Placement& /*placement*/)
    {
        return false;
    }
    virtual void DrawLayer(const Layer& layer, const Placement& placement) = 0;

    /// One line. The anchor is half way up it, at the end or middle that the style aligns by.
    virtual void Write(std::string_view text, Vec2 anchor, const TextStyle& style) = 0;
    virtual float Measure(std::string_view text, const TextStyle& style) = 0;
};

} // namespace ufo
