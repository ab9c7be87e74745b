#pragma once

#include "engine/NonCopyable.h"

#include <stdexcept>

namespace ufo {

/// A thread that sets this has singletons of its own, and so can run a game beside others.
inline thread_local bool threadHasOwnSingletons = false;

/// At most one T at a time, reachable from anywhere while it lives.
/// Somebody owns it like any other object: it is not created on demand and it leaks nothing into
/// the next scene or the next test.
template <typename T>
class Singleton : NonCopyable
{
public:
    static T& Instance()
    {
        if (Slot() == nullptr)
            throw std::logic_error("the singleton is asked for while none exists");
        return static_cast<T&>(*Slot());
    }

protected:
    Singleton()
    {
        if (Slot() != nullptr)
            throw std::logic_error("a second instance of a singleton is being built");
        Slot() = this;
    }

    ~Singleton() { Slot() = nullptr; }

private:
    static Singleton*& Slot() { return threadHasOwnSingletons ? m_ofThread : m_instance; }

    static inline Singleton* m_instance = nullptr;
    static inline thread_local Singleton* m_ofThread = nullptr;
};

} // namespace ufo
