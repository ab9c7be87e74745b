#pragma once

#include "engine/math/Vec2.h"

#include <cstddef>
#include <vector>

namespace ufo {

/// A smooth line through some points (a Catmull-Rom spline), which is walked at an even pace.
class Curve
{
public:
    /// A straight line. It allocates nothing.
    void Reset(Vec2 from, Vec2 to);
    /// The same, bent to pass through one more point before its end.
    void PassThrough(Vec2 point);

    float Length() const;
    /// `share` of the way along. Beyond 0 and 1 it goes on straight.
    Vec2 At(float share) const;

private:
    Vec2 Knot(std::ptrdiff_t index) const;
    /// `place` counts knots: 1.5 is half way from the second to the third.
    Vec2 Between(float place) const;

    Vec2 m_from;
    Vec2 m_to;
    std::vector<Vec2> m_via;
    std::vector<float> m_distances; ///< From the start, at even steps of `place`.
};

} // namespace ufo
