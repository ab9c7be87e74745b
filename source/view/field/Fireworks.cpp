#include "view/field/Fireworks.h"

#include "engine/action/Easing.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Circle.h"
#include "view/gui/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace ufo {

namespace {

constexpr float kRisingSeconds = 1.2F;

std::string ReasonsFor(const Gui& gui, const Points& points)
{
    std::vector<std::string> reasons;
    if (points.size > 0)
        reasons.push_back(gui.Say(Text::ForSize, points.size));
    if (points.speed > 0)
        reasons.push_back(gui.Say(Text::ForSpeed, points.speed));
    if (points.combo > 0)
        reasons.push_back(gui.Say(Text::ForCombo, points.combo));
    if (points.streakFactor > 1)
        reasons.push_back(gui.Say(Text::ForStreak, points.streakFactor));
    if (points.cardFactor > 1)
        reasons.push_back(gui.Say(Text::ForCard, points.cardFactor));
    if (!reasons.empty())
        reasons.insert(reasons.begin(), gui.Say(Text::ForColour, points.colour));
    return fmt::to_string(fmt::join(reasons, " · "));
}

void WriteShadowed(Canvas& canvas, std::string_view text, Vec2 at, const TextStyle& style,
                   float opacity)
{
    const float half = canvas.Measure(text, style) / 2 + 8;
    at.x = std::max(half, std::min(at.x, kScreen.Width() - half));
    // On both sides, or gold would be lost in a sunset.
    for (const Vec2 shift : {Vec2{1.5F, 2}, Vec2{-1, -1}})
        canvas.Write(text, at + shift, style.In(Theme::kInk.Faded(opacity * 0.8F)));
    canvas.Write(text, at, style.In(style.colour.Faded(opacity)));
}

} // namespace

Fireworks::Fireworks(ObjectPoolManager& pools)
    : m_pool(pools.CreatePool<Debris>(
          "debris", {.capacity = 256, .expirySeconds = 30, .autoReleaseSeconds = 5}))
{}

void Fireworks::Clear()
{
    for (Debris* piece : m_debris)
        m_pool.Unspawn(*piece);
    m_debris.clear();
    m_points.clear();
    m_random = Random();
    m_shakeStrength = 0;
}

void Fireworks::React(const GameEvent& event, const Preset& preset, const Camera& camera,
                      bool isCalm)
{
    m_isCalm = isCalm;
    if (const auto* hit = std::get_if<DiskHit>(&event))
    {
        Explode(*hit, preset.disks[hit->kind].colour, camera);
    }
    else if (const auto* dent = std::get_if<DiskDented>(&event))
    {
        Scatter(camera.ToScreen(dent->point), 7, 11, Theme::kPaper);
    }
    else if (const auto* blocked = std::get_if<DiskShielded>(&event))
    {
        Add({DebrisKind::Ring, camera.ToScreen(blocked->point), 70, Theme::kIce, 0.25F});
    }
    else if (const auto* dropped = std::get_if<DiskDropped>(&event))
    {
        Add({DebrisKind::Ring, camera.ToScreen(dropped->point), 80, Theme::kMint, 0.4F});
    }
    else if (const auto* miss = std::get_if<ShotMissed>(&event))
    {
        Add({DebrisKind::Mark, camera.ToScreen(miss->point), 24, Theme::kCoral, 1.2F});
        if (miss->penalty > 0)
            Raise(camera.ToScreen(miss->point), {.colour = -miss->penalty}, {});
    }
    else if (const auto* gone = std::get_if<DiskVanished>(&event);
             gone != nullptr && !preset.disks[gone->kind].isResident)
    {
        Add({DebrisKind::Ring, camera.ToScreen(gone->point), 40, preset.disks[gone->kind].colour,
             0.3F});
    }
    else if (const auto* award = std::get_if<PointsAwarded>(&event))
    {
        Raise(camera.ToScreen(award->point), {.colour = award->points}, {});
    }
    else if (const auto* fired = std::get_if<ShotFired>(&event))
    {
        const Circle shot = camera.ToScreen(fired->shot);
        Add({DebrisKind::Ring, shot.centre, std::max(shot.radius, 24.0F), Theme::kPaper, 0.18F});
    }
    else if (const auto* wave = std::get_if<ShockwaveSpread>(&event))
    {
        const Circle area = camera.ToScreen(wave->area);
        for (const float share : {1.0F, 0.8F, 0.6F})
            Add({DebrisKind::Ring, area.centre, area.radius * share, Theme::kCoral, 0.5F});
    }
    else if (const auto* jump = std::get_if<LightningJumped>(&event))
    {
        const Vec2 from = camera.ToScreen(jump->from);
        Add({DebrisKind::Bolt, from, 0, Theme::kIce, 0.3F, camera.ToScreen(jump->to) - from,
             m_random.Between({0, 1000})});
    }
    else if (const auto* bump = std::get_if<DisksCollided>(&event);
             bump != nullptr && m_debris.size() < 40)
    {
        Scatter(camera.ToScreen(bump->point), 3, 7, Theme::kGold);
    }
}

void Fireworks::Explode(const DiskHit& hit, Colour colour, const Camera& camera)
{
    const Circle disk = camera.ToScreen(hit.disk);
    const int feat = std::min(hit.blow.rank + hit.blow.link + hit.points.streakFactor - 1, 6);
    if (!m_isCalm)
    {
        Add({DebrisKind::Flash, disk.centre, disk.radius > 30 ? 150.0F : 80.0F,
             Mix(colour, Theme::kPaper, 0.7F), 0.2F});
        m_shakeStrength = std::max(m_shakeStrength, 1 + static_cast<float>(feat) * 0.8F +
                                                        std::min(disk.radius / 30, 4.0F));
    }
    // Each link of a chain of wrecks adds a wider ring.
    const int rings =
        hit.blow.cause == Cause::Collision ? std::min(hit.blow.link, m_isCalm ? 1 : 4) : 0;
    for (int ring = 1; ring <= rings; ++ring)
        Add({DebrisKind::Ring, disk.centre, 50 + 36 * static_cast<float>(ring), Theme::kGold,
             0.3F + 0.1F * static_cast<float>(ring)});
    if (rings > 1)
        Scatter(disk.centre, 4 * rings, 16, Theme::kGold);
    if (hit.burstMetres > 0)
        Add({DebrisKind::Ring, disk.centre, hit.burstMetres * camera.unitsAMetre,
             Mix(colour, Theme::kPaper, 0.4F), 0.45F});
    Scatter(disk.centre, 10 + feat, std::clamp(disk.radius * 0.4F, 8.0F, 22.0F), colour);
    if (hit.points.Total() != 0)
        Raise(disk.centre, hit.points, hit.blow);
}

void Fireworks::Scatter(Vec2 position, int count, float size, Colour colour)
{
    for (int i = 0; i < (m_isCalm ? count / 3 : count); ++i)
    {
        const float degrees = m_random.Between({0, 360});
        const Vec2 velocity = Heading(degrees) * (size * m_random.Between({6, 20})) - Vec2{0, 90};
        const float share = m_random.Between({0.5F, 1});
        Add({DebrisKind::Shard, position, size * share, Mix(colour, Theme::kPaper, 1 - share),
             0.75F * share, velocity, degrees});
    }
}

void Fireworks::Add(const DebrisState& state)
{
    constexpr std::size_t kMostDebris = 200;
    if (m_debris.size() == kMostDebris)
        return;
    Debris* free = m_pool.Spawn();
    Debris& piece = free != nullptr ? *free : m_pool.Grow(std::make_unique<Debris>());
    piece.state = state;
    m_debris.push_back(&piece);
}

void Fireworks::Raise(Vec2 position, const Points& points, const Blow& blow)
{
    constexpr std::size_t kMostShown = 5;
    if (m_points.size() == kMostShown)
        m_points.erase(m_points.begin());
    position = Box::At(0, 160, 1280, 480).Nearest(position);
    // A chain of wrecks has one label, which grows.
    std::erase_if(m_points, [&blow](const RisingPoints& older) {
        return blow.cause == Cause::Collision && older.blow.cause == Cause::Collision &&
               older.blow.link < blow.link;
    });
    // Of two that would overlap, the older gives up its reasons and the newer steps down.
    for (RisingPoints& older : m_points)
    {
        if (!Box::Around(older.position, {400, 130}).Contains(position))
            continue;
        older.showsReasons = false;
        position.y = std::max(position.y, older.position.y + 32);
    }
    m_points.push_back({position, points, blow});
}

void Fireworks::Advance(float seconds)
{
    for (Debris*& piece : m_debris)
    {
        piece->Advance(seconds);
        if (piece->IsSpent())
            m_pool.Unspawn(*std::exchange(piece, nullptr));
    }
    std::erase(m_debris, nullptr);

    for (RisingPoints& rising : m_points)
        rising.ageSeconds += seconds;
    std::erase_if(m_points,
                  [](const RisingPoints& rising) { return rising.ageSeconds >= kRisingSeconds; });

    m_shakeStrength = std::max(0.0F, m_shakeStrength - 26 * seconds);
    if (seconds > 0)
        m_shake = Heading(m_random.Between({0, 360})) * m_shakeStrength;
}

void Fireworks::Paint(Gui& gui, bool showsPoints) const
{
    for (const Debris* piece : m_debris)
        piece->Paint(gui.Surface());
    if (!showsPoints)
        return;
    for (const RisingPoints& rising : m_points)
        PaintPoints(gui, rising);
}

void Fireworks::PaintPoints(Gui& gui, const RisingPoints& rising) const
{
    const float progress = rising.ageSeconds / kRisingSeconds;
    const float opacity = std::min(1.0F, 3.5F * (1 - progress));
    const Vec2 at = rising.position - Vec2{0, 10 + 44 * Ease(Easing::OutCubic, progress)};
    const Points& points = rising.points;
    const Colour colour = points.Total() < 0 ? Theme::kCoral
                          : points.combo > 0 ? Theme::kGold
                                             : Theme::kPaper;

    std::string headline = fmt::format("{:+}", points.Total());
    const Blow& blow = rising.blow;
    const bool isRammed = blow.cause == Cause::Collision;
    if (points.combo > 0)
        headline +=
            " " + (blow.link > 1 ? gui.Say(Text::Chain, blow.link + 1)
                                 : std::string(gui.Say(isRammed ? Text::BankShot : Text::Double)));
    const int growth = isRammed && !m_isCalm ? std::clamp(blow.link - 1, 0, 3) : 0;
    WriteShadowed(gui.Surface(), headline, at - Vec2{0, 3 * static_cast<float>(growth)},
                  Theme::kTitle.Sized(28 + 6 * static_cast<float>(growth)).In(colour), opacity);
    if (rising.showsReasons)
        WriteShadowed(gui.Surface(), ReasonsFor(gui, points), at + Vec2{0, 25},
                      Theme::kBody.Sized(15).Aligned(Align::Centre), opacity);
}

} // namespace ufo
