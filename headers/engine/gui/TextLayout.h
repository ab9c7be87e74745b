#pragma once

#include "engine/gui/Canvas.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"

#include <string>
#include <string_view>
#include <vector>

namespace ufo {

/// Breaks text into lines no wider than `width`, where Unicode's rules allow it.
std::vector<std::string> WrapLines(Canvas& canvas, std::string_view text, const TextStyle& style,
                                   float width);

/// One line, shrunk a little and then cut with "…" if it is too wide.
void WriteFitted(Canvas& canvas, std::string_view text, Vec2 anchor, TextStyle style, float width);

/// Wrapped from the top of the box, and shrunk or cut in the same way if it is too long.
void WriteParagraph(Canvas& canvas, std::string_view text, const Box& box, TextStyle style);

/// Digits in cells of one width from the left, so that a running number does not jiggle.
void WriteCounter(Canvas& canvas, std::string_view digits, Vec2 left, const TextStyle& style);

} // namespace ufo
