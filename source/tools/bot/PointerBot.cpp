#include "tools/bot/PointerBot.h"

#include "model/extras/ExtrasState.h"
#include "model/game/Outlook.h"
#include "tools/bot/detail/BankShot.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace ufo {

namespace {

/// No finger clicks quicker.
constexpr float kClickSeconds = 0.2F;

/// Close enough for a model, and unlike the C library's, the same on every system.
float Log2(float number)
{
    int whole = 0;
    const float rest = 2 * std::frexp(number, &whole) - 1;
    return static_cast<float>(whole - 1) + rest * (4 - rest) / 3;
}

} // namespace

void PointerBot::Act(IUserAction& action, const ReadOnlyScene& scene)
{
    const GameState& state = scene.state;
    m_tracker.Watch(scene.sky, kTickSeconds * state.modifiers.timeScale);
    if (state.phase == GamePhase::Draft)
        Draft(action, scene);
    if (state.phase != GamePhase::Playing)
    {
        m_pointer = scene.sky.Bounds().Centre();
        m_reach.reset();
        return;
    }
    if (state.tick < m_busyUntilTick || !state.HasShell())
        return;

    if (const std::optional<Reach> reach = std::exchange(m_reach, std::nullopt))
        return Click(action, scene, *reach);
    if (const Survey survey = Look(scene); survey.worst != nullptr &&
                                           !TryCard(action, scene, survey) &&
                                           !WaitsForLineUp(state, survey))
        SetOff(state, survey);
}

void PointerBot::Draft(IUserAction& action, const ReadOnlyScene& scene)
{
    constexpr int kReadingTicks = 3 * kTicksPerSecond;
    if (++m_ticksInDraft < kReadingTicks || scene.extras.offers.empty())
        return;
    m_ticksInDraft = 0;
    action.Draft(m_random.Index(scene.extras.offers.size()));
}

PointerBot::Survey PointerBot::Look(const ReadOnlyScene& scene) const
{
    Survey survey;
    float worstThreat = 0;
    for (const GameObject* disk : scene.sky.Objects())
    {
        if (!disk->IsPrey() || !scene.sky.Bounds().Grown(0.01F).Contains(disk->Position()) ||
            static_cast<float>(disk->attributes->ticksInSight) * kTickSeconds <
                m_skill.reactionSeconds)
            continue;
        ++survey.enemies;
        const float bankWorth = m_skill.plansCollisions ? BestBankShot(*disk, scene).worth : 0;
        const float threat = ThreatOf(*disk, scene.sky) + 0.4F * std::min(bankWorth, 2.0F);
        if (scene.sky.ShieldOver(*disk) == nullptr &&
            (survey.worst == nullptr || threat > worstThreat))
        {
            survey.worst = disk;
            survey.bankWorth = bankWorth;
            worstThreat = threat;
        }
    }
    return survey;
}

/// By its beam, its dome, its warning and its health bar, and by how near it is to the pointer.
float PointerBot::ThreatOf(const GameObject& disk, const Sky& sky) const
{
    const DiskAttributes& looks = *disk.attributes;
    float threat = -Length(disk.Position() - m_pointer) / sky.Bounds().Width();
    if (disk.carrying)
        threat += 1 + disk.Position().y / sky.Bounds().Height();
    if (looks.kind->shieldMetres > 0)
        threat += 1.5F;
    if (disk.warning)
        threat += 0.3F;
    return looks.kind->IsBoss() ? threat - 1 : threat;
}

bool PointerBot::TryCard(IUserAction& action, const ReadOnlyScene& scene, const Survey& survey)
{
    constexpr int kCrowd = 3;
    constexpr int kTicksBetweenCards = 5 * kTicksPerSecond;
    const GameState& state = scene.state;
    const auto cards = scene.extras.hand.Cards();
    const DiskAttributes& worst = *survey.worst->attributes;
    const bool isPressed = survey.enemies > kCrowd || worst.kind->IsBoss() ||
                           (survey.worst->carrying && survey.enemies > 1);
    if (!isPressed || state.tick < m_nextCardTick || cards.empty())
        return false;

    const std::size_t slot = m_random.Index(cards.size());
    const CardKind& card = scene.preset.cards[cards[slot].kind];
    // It is played by its key, so an aimed one lands where the pointer is.
    if (!scene.extras.CanPlay(card, state) || IsJammed(cards[slot], scene.sky) ||
        !HasUse(card, m_pointer, scene))
        return false;
    action.PlayCard(slot, Aim::At(m_pointer));
    m_nextCardTick = state.tick + kTicksBetweenCards;
    Spend(state, Reaction());
    return true;
}

/// For a second at most, and not while the worst is about to act.
bool PointerBot::WaitsForLineUp(const GameState& state, const Survey& survey)
{
    constexpr int kGlanceTicks = 6;
    const GameObject& worst = *survey.worst;
    const bool isSafe = !worst.carrying && !worst.warning && !worst.attributes->kind->IsBoss();
    const bool waits = m_skill.plansCollisions && survey.bankWorth == 0 && survey.enemies > 1 &&
                       isSafe && m_ticksWaited < kTicksPerSecond;
    m_ticksWaited = waits                                         ? m_ticksWaited + kGlanceTicks
                    : survey.bankWorth > 0 || survey.enemies == 1 ? 0
                                                                  : m_ticksWaited;
    m_busyUntilTick = state.tick + kGlanceTicks;
    return waits;
}

void PointerBot::SetOff(const GameState& state, const Survey& survey)
{
    // Most disks are wider than they are tall.
    constexpr float kShareOfWidth = 0.7F;
    const GameObject& target = *survey.worst;
    const float size =
        2 * (kShareOfWidth * target.collider.radiusMetres + state.modifiers.shotRadiusMetres);
    const float haste = 1 + 0.12F * static_cast<float>(std::min(survey.enemies - 1, 6));
    // A bank shot is at one side of the disk, which is a smaller target.
    const bool isBankShot = survey.bankWorth > 0;
    const float width = size * haste * (isBankShot ? 0.45F : 1);
    const float bits = Log2(1 + Length(target.Position() - m_pointer) / width);
    m_reach = {target.id, width / 4.133F, isBankShot};
    Spend(state, std::max(kClickSeconds, bits / m_skill.bitsASecond));
}

void PointerBot::Click(IUserAction& action, const ReadOnlyScene& scene, const Reach& reach)
{
    const GameObject* target = scene.sky.Find(reach.target);
    if (target == nullptr || !target->IsPrey())
        return;

    // The hand follows a moving disk less surely, and a little late.
    constexpr float kTrackingSeconds = 0.025F;
    const float speed = Length(target->motion->velocity) * scene.state.modifiers.timeScale;
    const float scatter = reach.scatterMetres + speed * kTrackingSeconds;
    const float x = m_random.Bell();
    const float y = m_random.Bell();
    const auto lagTicks = static_cast<int>(m_skill.reactionSeconds / 2 * kTicksPerSecond);
    const Vec2 way = reach.isBankShot ? BestBankShot(*target, scene).direction : Vec2{};
    const Vec2 side = Vec2{way.x * 0.45F, way.y * 0.3F} * target->collider.radiusMetres;
    m_pointer = scene.sky.Bounds().Nearest(m_tracker.Expected(*target, lagTicks) - side +
                                           Vec2{x, y} * scatter);

    const int goodShots = scene.state.tally.goodShots;
    action.GetHit(Aim::At(m_pointer));
    if (scene.state.tally.goodShots == goodShots)
        Spend(scene.state, Reaction());
}

/// It varies about its mean, with a long tail.
float PointerBot::Reaction()
{
    const float bell = m_random.Bell();
    return m_skill.reactionSeconds * (0.7F + 0.3F * bell * bell);
}

void PointerBot::Spend(const GameState& state, float seconds)
{
    m_busyUntilTick = state.tick + static_cast<int>(std::lround(seconds * kTicksPerSecond));
}

} // namespace ufo
