#pragma once

namespace ufo {

/// A base for objects that others point at, which therefore can be neither copied nor moved.
class NonCopyable
{
public:
    NonCopyable(const NonCopyable&) = delete;
    NonCopyable& operator=(const NonCopyable&) = delete;

protected:
    NonCopyable() = default;
    ~NonCopyable() = default;
};

} // namespace ufo
