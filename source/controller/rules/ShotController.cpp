#include "controller/rules/ShotController.h"

#include "controller/rules/detail/Magazine.h"
#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Sky.h"

#include <algorithm>

namespace ufo {

namespace {

/// From the shot to the disk's centre, as that was drawn.
Vec2 WayToCentre(const GameObject& disk, const Aim& aim)
{
    return disk.transform.At(aim.BlendFraction()).position - aim.Point();
}

} // namespace

ShotController::ShotController(const GameContext& game, DamageController& damage,
                               ScoreController& score)
    : m_game(game), m_damage(damage), m_score(score)
{
    m_targets.reserve(kUsualDisks);
    m_nearby.reserve(kUsualDisks);
}

void ShotController::Shoot(const Aim& aim)
{
    GameState& state = m_game.state;
    if (state.phase != GamePhase::Playing)
        return;
    if (!state.HasShell())
    {
        m_game.mail.Post(OutOfShells{aim.Point()});
        return;
    }

    const Circle shot{aim.Point(), state.modifiers.shotRadiusMetres};
    ++state.tally.shots;
    m_game.mail.Post(ShotFired{shot});

    // A plain shot stops at the disk that is drawn on top.
    m_targets.clear();
    if (GameObject* top = m_game.sky.TargetAt(shot.centre, aim.BlendFraction()))
        m_targets.push_back(top);
    if (shot.radius > 0 || state.modifiers.isPiercing)
        AddTargetsInReach(shot, aim.BlendFraction());

    if (m_targets.empty() || !state.modifiers.areHitsFree)
        Magazine(m_game.state.round).Spend();
    if (m_targets.empty())
        m_game.mail.Post(ShotMissed{shot.centre, m_score.RecordMiss()});
    else if (const GameObject& top = *m_targets.front();
             top.attributes->kind->shot == ShotEffect::Touch)
        m_game.mail.Post(DiskTouched{top.id, shot.centre, Length(WayToCentre(top, aim))});
    else
        StrikeTargets(aim);
}

/// A wide or piercing shot goes on to all that it touches, but spares friends.
void ShotController::AddTargetsInReach(const Circle& shot, float blend)
{
    m_game.sky.FindTargets(shot, blend, m_nearby);
    for (GameObject* disk : m_nearby)
    {
        if (disk->IsPrey() && (m_targets.empty() || disk != m_targets.front()))
            m_targets.push_back(disk);
    }
}

void ShotController::StrikeTargets(const Aim& aim)
{
    const bool isGoodShot = m_targets.front()->IsEnemy();
    Blow blow{.isPiercing = m_game.state.modifiers.isPiercing};
    for (GameObject* disk : m_targets)
    {
        // Most disks are flat, so half the way to the rim is as far off centre as counts.
        const Vec2 way = WayToCentre(*disk, aim);
        blow.offCentreMetres = Length(way);
        blow.push = UpTo(way * (2 / disk->collider.radiusMetres), 1);
        m_damage.Strike(*disk, blow);
        ++blow.rank;
    }
    if (!isGoodShot)
        return;
    if (m_game.state.modifiers.lightningJumps > 0)
        JumpLightning(m_targets.front()->Position());
    m_score.RecordGoodShot();
}

void ShotController::JumpLightning(Vec2 from)
{
    const Modifiers& modifiers = m_game.state.modifiers;
    std::ranges::sort(m_targets);
    for (int link = 1; link <= modifiers.lightningJumps; ++link)
    {
        m_game.sky.FindTargets({from, modifiers.lightningReachMetres}, 1, m_nearby);
        std::erase_if(m_nearby, [this](const GameObject* disk) {
            return !disk->IsPrey() || std::ranges::binary_search(m_targets, disk);
        });
        if (m_nearby.empty())
            return;

        GameObject* nearest =
            *std::ranges::min_element(m_nearby, {}, [from](const GameObject* disk) {
                return Length(disk->Position() - from);
            });
        m_targets.insert(std::ranges::lower_bound(m_targets, nearest), nearest);
        m_game.mail.Post(LightningJumped{from, nearest->Position()});
        m_damage.Strike(*nearest, {.link = link, .cause = Cause::Card});
        from = nearest->Position();
    }
}

void ShotController::Update(float seconds)
{
    const float reloadSeconds = m_game.state.round.plan.rules->reloadSeconds;
    if (reloadSeconds == 0 || Magazine(m_game.state.round).IsFull())
    {
        m_reloadedSeconds = 0;
        return;
    }
    m_reloadedSeconds += seconds;
    if (m_reloadedSeconds >= reloadSeconds)
    {
        m_reloadedSeconds = 0;
        Magazine(m_game.state.round).LoadOne();
    }
}

} // namespace ufo
