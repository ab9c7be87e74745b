#include "engine/gui/Gui.h"

#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Colour.h"

#include <algorithm>
#include <utility>

namespace ufo {

void Gui::BeginPass(const InputEvent* event)
{
    using enum InputEvent::Kind;
    m_event = event;
    m_isPainting = event == nullptr;
    m_widgetCount = 0;
    m_viewport = kScreen;
    // A finger that has lifted points at nothing.
    if (std::exchange(m_hasFingerLifted, IsPending(Release) && event->isTouch))
        m_pointer = {-1, -1};
    if (m_isPainting)
        m_canvas.SetViewport(kScreen);
    else if (IsPending(Move) || IsPending(Press) || IsPending(Release) || IsPending(RightPress))
        m_pointer = event->position;
}

void Gui::MoveFocus()
{
    const int count = std::exchange(m_widgetCount, 0);
    if (count == 0)
        return;
    const int tab = TakeTab();
    if (TakeKey(KeyCode::Down) || TakeKey(KeyCode::Right) || tab > 0)
        m_focus = (m_focus + 1) % count;
    else if (TakeKey(KeyCode::Up) || TakeKey(KeyCode::Left) || tab < 0)
        m_focus = (m_focus > 0 ? m_focus : count) - 1;
}

void Gui::SetViewport(const Box& part)
{
    m_viewport = part;
    Surface().SetViewport(part);
}

Vec2 Gui::Pointer() const
{
    return (m_pointer - m_viewport.min) * (kScreen.Width() / m_viewport.Width());
}

Box Gui::ForFinger(const Box& box) const
{
    const Vec2 size{std::max(box.Width(), m_fingerWidth), std::max(box.Height(), m_fingerWidth)};
    return Box::Around(Box{size * 0.5F, kScreen.max - size * 0.5F}.Nearest(box.Centre()), size);
}

bool Gui::Take(InputEvent::Kind kind, const Box& area)
{
    if (!IsPending(kind) || !area.Contains(Pointer()))
        return false;
    Consume();
    return true;
}

bool Gui::TakeKey(KeyCode key)
{
    if (!IsPending(InputEvent::Kind::Key) || m_event->key != key)
        return false;
    Consume();
    return true;
}

int Gui::TakeTab()
{
    const InputEvent* event = m_event;
    if (!TakeKey(KeyCode::Tab))
        return 0;
    return event->isShifted ? -1 : 1;
}

std::optional<std::size_t> Gui::TakeNumberKey()
{
    const InputEvent* event = m_event;
    if (!IsPending(InputEvent::Kind::Key) ||
        (event->key != KeyCode::Digit && (event->digit == 0 || m_widgetCount > 0)))
        return std::nullopt;
    Consume();
    return (event->digit + 9) % 10;
}

Gui::Interaction Gui::Interact(const Box& box)
{
    const int widget = m_widgetCount++;
    // A click needs no hover before it: it carries its own position.
    const bool isClicked = Take(InputEvent::Kind::Press, box);
    if (isClicked || (IsPending(InputEvent::Kind::Move) && box.Contains(Pointer())))
        m_focus = widget;
    const bool isFocused = m_focus == widget;
    return {isFocused, isClicked || (isFocused && TakeKey(KeyCode::Enter))};
}

bool Gui::Button(const Box& box, std::string_view label, ButtonLook look)
{
    const Interaction interaction = Interact(box);
    PaintButton(box, label, look, interaction.isFocused);
    if (interaction.isFocused)
        Surface().Outline(box.Grown(4), Theme::kPaper, Theme::kWidgetRadius + 4, 2);
    return interaction.hasFired;
}

bool Gui::SmallButton(const Box& box, std::string_view label, ButtonLook look)
{
    PaintButton(box, label, look, box.Contains(Pointer()));
    return Take(InputEvent::Kind::Press, box);
}

int Gui::Stepper(const Box& box, std::string_view label, std::string_view value)
{
    const Vec2 middle{box.max.x - 130, box.Centre().y};
    const Box less =
        Box::Around(middle - Vec2{98, 0}, {std::max(44.0F, m_fingerWidth), box.Height()});
    const Box more = Box::Around(middle + Vec2{98, 0}, 22);
    const bool isLessClicked = Take(InputEvent::Kind::Press, less);
    const Interaction interaction = Interact(box);

    Canvas& canvas = Surface();
    canvas.Fill(box, Theme::kRaised, Theme::kWidgetRadius);
    if (interaction.isFocused)
        canvas.Outline(box.Grown(4), Theme::kPaper, Theme::kWidgetRadius + 4, 2);
    WriteFitted(canvas, label, {box.min.x + 22, middle.y}, Theme::kBody, box.Width() - 290);
    canvas.Write(value, middle, Theme::kBody.In(Theme::kGold).Aligned(Align::Centre));
    canvas.DrawArt("ui/chevron", {less.Centre(), 22, Theme::kMuted, 180});
    canvas.DrawArt("ui/chevron", {more.Centre(), 22, Theme::kMuted});

    if (isLessClicked || (interaction.isFocused && TakeKey(KeyCode::Left)))
        return -1;
    return interaction.hasFired || (interaction.isFocused && TakeKey(KeyCode::Right)) ? 1 : 0;
}

void Gui::Panel(const Box& box)
{
    Surface().Fill(box, Theme::kPanel, Theme::kPanelRadius);
    Surface().Outline(box, Theme::kEdge, Theme::kPanelRadius, 1.5F);
}

void Gui::Dim(float opacity)
{
    Surface().Fill(kScreen, Theme::kInk.Faded(opacity), 0);
}

std::string_view Gui::Say(TextId text) const
{
    const StringTable& table = m_strings[static_cast<std::size_t>(m_language)];
    const auto found = table.find(text.key);
    return found == table.end() ? text.key : found->second;
}

void Gui::PaintButton(const Box& box, std::string_view label, ButtonLook look, bool isLit)
{
    const Colour face = look == ButtonLook::Primary  ? Theme::kGold
                        : look == ButtonLook::Chosen ? Theme::kIce
                                                     : Theme::kRaised;
    const float radius = std::min(Theme::kWidgetRadius, box.Height() / 4);
    const TextStyle style{std::clamp(box.Height() * 0.42F, 16.0F, IsForTouch() ? 28.0F : 23.0F),
                          look == ButtonLook::Plain ? Theme::kPaper : Theme::kInk, Weight::Bold,
                          Align::Centre};
    Surface().Fill(box, Mix(face, Theme::kInk, 0.4F), radius);
    Surface().Fill({box.min, box.max - Vec2{0, 3}}, Mix(face, Theme::kPaper, isLit ? 0.14F : 0),
                   radius);
    WriteFitted(Surface(), label, box.Centre() - Vec2{0, 1.5F}, style, box.Width() - 14);
}

} // namespace ufo
