#pragma once

#include "engine/config/LocalText.h"
#include "engine/config/Strings.h"
#include "engine/gui/BlindCanvas.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/InputEvent.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace ufo {

enum class ButtonLook
{
    Plain,
    Primary,
    Chosen
};

/// Immediate-mode widgets. Nothing is kept of a widget between passes: a button is a function that
/// draws itself and returns whether it fired. A pass either handles one input event, drawing
/// nothing, or paints, firing nothing.
class Gui
{
public:
    Gui(Canvas& canvas, const Strings& strings) : m_canvas(canvas), m_strings(strings) {}

    void SetLanguage(Language language) { m_language = language; }

    /// On a touch screen, how much of kScreen a finger needs. With a mouse it is 0.
    void SetFingerWidth(float width) { m_fingerWidth = width; }
    float FingerWidth() const { return m_fingerWidth; }
    bool IsForTouch() const { return m_fingerWidth > 0; }
    /// The box, grown if need be until a finger can hit it, and kept on the screen.
    Box ForFinger(const Box& box) const;

    /// With no event, the pass paints.
    void BeginPass(const InputEvent* event);
    /// Call it after a menu's widgets. It moves the keyboard's focus among them, if the event is an
    /// arrow or Tab that none took.
    void MoveFocus();
    /// Squeezes the screen into a part of it, for drawing and for the pointer alike.
    void SetViewport(const Box& part);
    /// Gives the keyboard's focus to a widget, counted from 0 in the order of the calls.
    void ResetFocus(int widget = 0) { m_focus = widget; }

    bool IsPainting() const { return m_isPainting; }
    Canvas& Surface() { return m_isPainting ? m_canvas : m_blind; }
    Vec2 Pointer() const;

    // Each Take consumes the event if it matches, so that nothing behind sees it.
    bool Take(InputEvent::Kind kind, const Box& area = kScreen);
    /// An arrow repeats while it is held: see InputEvent::isRepeat.
    bool TakeKey(KeyCode key);
    /// +1 for Tab, -1 for Shift+Tab, and otherwise 0.
    int TakeTab();
    /// 1 to 9 and then 0, as places from 0 to 9. With NumLock off, the keypad's arrows are numbers
    /// too, unless this pass has had a widget for them to move the focus to.
    std::optional<std::size_t> TakeNumberKey();
    bool IsPending(InputEvent::Kind kind) const
    {
        return m_event != nullptr && m_event->kind == kind;
    }
    /// Null once it has been consumed, and while painting.
    const InputEvent* Event() const { return m_event; }
    void Consume() { m_event = nullptr; }

    struct Interaction
    {
        bool isFocused = false;
        bool hasFired = false;
    };

    /// The behaviour of a button with no look: focus by pointer or keyboard, click or Enter.
    /// Not Space, which a player may still be tapping from the game.
    Interaction Interact(const Box& box);
    bool Button(const Box& box, std::string_view label, ButtonLook look = ButtonLook::Plain);
    /// Takes no keyboard focus, for use while keys have other work.
    bool SmallButton(const Box& box, std::string_view label, ButtonLook look = ButtonLook::Plain);
    /// A labelled row with a value between arrows. Returns -1, 0 or +1.
    /// Its arrows need resources/art/ui/chevron.svg, as ui/chevron.svg in the game's art folder.
    int Stepper(const Box& box, std::string_view label, std::string_view value);
    void Panel(const Box& box);
    void Dim(float opacity = 0.6F);

    const std::string& Say(const LocalText& text) const { return text.In(m_language); }
    std::string_view Say(TextId text) const;

    template <typename First, typename... Rest>
    std::string Say(TextId text, const First& first, const Rest&... rest) const
    {
        return fmt::format(fmt::runtime(Say(text)), first, rest...);
    }

private:
    void PaintButton(const Box& box, std::string_view label, ButtonLook look, bool isLit);

    Canvas& m_canvas;
    BlindCanvas m_blind;
    const Strings& m_strings;
    Language m_language = Language::English;
    const InputEvent* m_event = nullptr; ///< Null once consumed.
    bool m_isPainting = true;
    Box m_viewport = kScreen;
    Vec2 m_pointer{-1, -1};
    bool m_hasFingerLifted = false;
    float m_fingerWidth = 0;
    int m_focus = 0;
    int m_widgetCount = 0;
};

} // namespace ufo
