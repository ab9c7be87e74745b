#include "view/detail/InputGuard.h"

#include "engine/gui/InputEvent.h"

#include <utility>

namespace ufo {

namespace {

constexpr float kDoubleClickSeconds = 0.5F;
constexpr float kDoubleClickReach = 24;
constexpr float kSurpriseSeconds = 0.4F;
/// Longer than the gap between the shots of a player who is still firing.
constexpr float kFiringGapSeconds = 0.7F;
/// Until the player can have seen the screen, even slower shots count as still firing.
constexpr float kNoticeSeconds = 2;
constexpr float kSlowFiringGapSeconds = 1.2F;
constexpr float kReturningClickSeconds = 0.2F;

bool IsNumber(const InputEvent& event)
{
    return event.kind == InputEvent::Kind::Key && event.key == KeyCode::Digit;
}

bool IsShot(const InputEvent& event)
{
    return event.kind == InputEvent::Kind::Press || IsNumber(event) ||
           (event.kind == InputEvent::Kind::Key && event.key == KeyCode::Space);
}

} // namespace

void InputGuard::NoteNewScreen(Arrival arrival)
{
    m_wasClickOnOldScreen = true;
    m_wasKeyOnOldScreen = true;
    m_isStillFiring = arrival == Arrival::Surprise;
    m_areNumbersShots = m_secondsSinceNumber < kSlowFiringGapSeconds;
    m_secondsOnScreen = 0;
    m_deafSeconds = arrival == Arrival::Surprise ? kSurpriseSeconds : 0;
}

void InputGuard::Advance(float seconds)
{
    m_deafSeconds -= seconds;
    m_secondsSinceClick += seconds;
    m_secondsSinceShot += seconds;
    m_secondsSinceNumber += seconds;
    m_secondsOnScreen += seconds;
    const float gap =
        m_secondsOnScreen < kNoticeSeconds ? kSlowFiringGapSeconds : kFiringGapSeconds;
    if (m_deafSeconds <= 0 && m_secondsSinceShot > gap)
        m_isStillFiring = false;
}

void InputGuard::Filter(Gui& gui)
{
    const InputEvent* event = gui.Event();
    if (event == nullptr)
        return;
    if (event->kind == InputEvent::Kind::FocusLost)
        m_hasLostFocus = true;
    if (event->kind == InputEvent::Kind::FocusGained && std::exchange(m_hasLostFocus, false))
        m_deafSeconds = kReturningClickSeconds;

    if (IsUnmeant(*event))
        gui.Consume();
    else if (event->kind == InputEvent::Kind::Key)
        m_wasKeyOnOldScreen = false;
    else if (event->kind == InputEvent::Kind::Press)
    {
        m_wasClickOnOldScreen = false;
        m_secondsSinceClick = 0;
        m_lastClick = event->position;
    }
    if (IsShot(*event))
        m_secondsSinceShot = 0;
    if (IsNumber(*event))
        m_secondsSinceNumber = 0;
    else if (IsShot(*event))
        m_areNumbersShots = true;
}

bool InputGuard::IsUnmeant(const InputEvent& event) const
{
    if (event.isRepeat)
        return m_wasKeyOnOldScreen;
    // Whoever has stopped clicking, and now presses a number, has seen the screen.
    if (IsNumber(event) && !m_areNumbersShots)
        return m_deafSeconds > 0;
    if (IsShot(event) && (m_deafSeconds > 0 || m_isStillFiring))
        return true;
    return event.kind == InputEvent::Kind::Press && m_wasClickOnOldScreen &&
           m_secondsSinceClick < kDoubleClickSeconds &&
           Length(event.position - m_lastClick) < kDoubleClickReach;
}

bool InputGuard::IsSettled() const
{
    return m_deafSeconds <= 0 && m_secondsSinceShot > kSlowFiringGapSeconds;
}

} // namespace ufo
