#pragma once

#include "engine/gui/InputEvent.h"

#include <set>

namespace ufo {

/// Which keys are down just now, like Unity's Input.GetKey. For a single press, see Gui::TakeKey.
class Keyboard
{
public:
    bool IsHeld(KeyCode key) const { return m_held.contains(key); }

    void Press(KeyCode key) { m_held.insert(key); }
    void Release(KeyCode key) { m_held.erase(key); }
    void ReleaseAll() { m_held.clear(); }

private:
    std::set<KeyCode> m_held;
};

} // namespace ufo
