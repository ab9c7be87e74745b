#include "engine/gui/Canvas.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "inspector/Panels.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace ufo {

namespace {

constexpr float kSheetRow = 21;

} // namespace

void Sheet::Heading(std::string_view text)
{
    if (RowsLeft() < 2)
        return;
    const Box box = Take(kSheetRow + 11);
    WriteFitted(m_gui.Surface(), text, {box.min.x, box.max.y - 14},
                Theme::kHeading.Sized(15).In(Theme::kIce), box.Width());
    m_gui.Surface().Fill(Box::At(box.min.x, box.max.y - 3, box.Width(), 1), Theme::kEdge, 0);
}

void Sheet::Row(std::string_view name, std::string_view value, Colour colour)
{
    if (RowsLeft() < 1)
        return;
    Canvas& canvas = m_gui.Surface();
    const Box box = Take(kSheetRow);
    const TextStyle style = Theme::kSmall.Sized(15);
    const float nameWidth =
        std::min(canvas.Measure(name, style), box.Width() * (value.empty() ? 1 : 0.65F));
    WriteFitted(canvas, name, {box.min.x, box.Centre().y}, style.In(colour), nameWidth);
    WriteFitted(canvas, value, {box.max.x, box.Centre().y}, style.Aligned(Align::Right),
                box.Width() - nameWidth - 10);
}

void Sheet::Note(std::string_view text)
{
    const TextStyle style = Theme::kSmall.Sized(15);
    for (const std::string& line : WrapLines(m_gui.Surface(), text, style, m_box.Width()))
        Row(line, {}, Theme::kMuted);
}

Box Sheet::Take(float height)
{
    const Box taken = Box::At(m_box.min.x, m_box.min.y, m_box.Width(), height);
    m_box.min.y += height;
    return taken;
}

int Sheet::RowsLeft() const
{
    return static_cast<int>(m_box.Height() / kSheetRow);
}

} // namespace ufo
