#pragma once

#include "engine/NonCopyable.h"

namespace ufo {

// C libraries disagree about the last bit of sinf, cosf and atan2f, and a game of collisions
// soon makes that a different game. So this program defines the three itself, from arithmetic that
// is the same everywhere. There is nothing to call: std::sin finds them, and so does Box2D.

enum class Trigonometry
{
    Portable,
    /// The C library's own, where that can still be reached, which is in glibc.
    System
};

/// Chooses for this thread, for as long as it lives. Naming it also makes sure that the linker
/// takes our functions.
class TrigonometryScope : NonCopyable
{
public:
    explicit TrigonometryScope(Trigonometry choice);
    ~TrigonometryScope();

private:
    Trigonometry m_before;
};

} // namespace ufo
