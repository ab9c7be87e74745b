#pragma once

namespace ufo {

/// A base for objects that others point at, which therefore can be neither copied nor moved.
class Pinned
{
public:
    Pinned(const Pinned&) = delete;
    Pinned& operator=(const Pinned&) = delete;

protected:
    Pinned() = default;
    ~Pinned() = default;
};

} // namespace ufo
