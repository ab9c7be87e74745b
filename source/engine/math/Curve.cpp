#include "engine/math/Curve.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

constexpr int kSamplesAKnot = 16;

} // namespace

void Curve::Reset(Vec2 from, Vec2 to)
{
    m_from = from;
    m_to = to;
    m_via.clear();
}

void Curve::PassThrough(Vec2 point)
{
    m_via.push_back(point);
    m_distances.assign(1, 0);
    Vec2 last = m_from;
    for (int i = 1; i <= kSamplesAKnot * (std::ssize(m_via) + 1); ++i)
    {
        const Vec2 next = Between(static_cast<float>(i) / kSamplesAKnot);
        m_distances.push_back(m_distances.back() + ufo::Length(next - std::exchange(last, next)));
    }
}

float Curve::Length() const
{
    return m_via.empty() ? ufo::Length(m_to - m_from) : m_distances.back();
}

Vec2 Curve::At(float share) const
{
    if (m_via.empty() || share <= 0 || share >= 1)
        return Lerp(m_from, m_to, share);

    const float distance = share * Length();
    const auto after = std::ranges::upper_bound(m_distances, distance);
    if (after == m_distances.end())
        return m_to;
    const float rest = (*after - distance) / (*after - *(after - 1));
    return Between((static_cast<float>(after - m_distances.begin()) - rest) / kSamplesAKnot);
}

Vec2 Curve::Knot(std::ptrdiff_t index) const
{
    if (index <= 0)
        return m_from;
    return index > std::ssize(m_via) ? m_to : m_via[static_cast<std::size_t>(index - 1)];
}

Vec2 Curve::Between(float place) const
{
    const auto index = static_cast<std::ptrdiff_t>(place);
    const float t = place - static_cast<float>(index);

    // A cubic Bezier, whose handles point from the knot before to the knot after.
    const Vec2 a = Knot(index);
    const Vec2 d = Knot(index + 1);
    const Vec2 b = a + (d - Knot(index - 1)) * (1.0F / 6);
    const Vec2 c = d - (Knot(index + 2) - a) * (1.0F / 6);
    const Vec2 middle = Lerp(b, c, t);
    return Lerp(Lerp(Lerp(a, b, t), middle, t), Lerp(middle, Lerp(c, d, t), t), t);
}

} // namespace ufo
