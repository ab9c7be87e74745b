#pragma once

#include "engine/gui/Gui.h"
#include "engine/math/Vec2.h"

namespace ufo {

/// Keeps input that was aimed at one screen from landing on the next: the second half of a double
/// click, a key that is still held, the shots of a player who is still firing, and the click that
/// brings the window back.
class InputGuard
{
public:
    /// How a screen has come to be showing.
    enum class Arrival
    {
        AskedFor,
        Surprise ///< In the middle of play.
    };

    void NoteNewScreen(Arrival arrival);
    void Advance(float seconds);
    /// Consumes the Gui's event, unless it is meant for the screen that shows.
    void Filter(Gui& gui);
    bool IsSettled() const;

private:
    bool IsUnmeant(const InputEvent& event) const;

    float m_deafSeconds = 0;
    float m_secondsSinceClick = 1;
    Vec2 m_lastClick;
    float m_secondsOnScreen = 0;
    float m_secondsSinceShot = 9; ///< A click, Space or a card's number.
    float m_secondsSinceNumber = 9;
    bool m_areNumbersShots = false;
    bool m_wasClickOnOldScreen = false;
    bool m_wasKeyOnOldScreen = false;
    bool m_isStillFiring = false;
    bool m_hasLostFocus = false;
};

} // namespace ufo
