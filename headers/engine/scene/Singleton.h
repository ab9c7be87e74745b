#pragma once

#include "engine/NonCopyable.h"

#include <stdexcept>

namespace ufo {

/// At most one T at a time, reachable from anywhere while it lives.
/// Somebody owns it like any other object: it is not created on demand and it leaks nothing into
/// the next scene or the next test.
template <typename T>
class Singleton : NonCopyable
{
public:
    static T& Instance()
    {
        if (m_instance == nullptr)
            throw std::logic_error("the singleton is asked for while none exists");
        return static_cast<T&>(*m_instance);
    }

protected:
    Singleton()
    {
        if (m_instance != nullptr)
            throw std::logic_error("a second instance of a singleton is being built");
        m_instance = this;
    }

    ~Singleton() { m_instance = nullptr; }

private:
    static inline Singleton* m_instance = nullptr;
};

} // namespace ufo
