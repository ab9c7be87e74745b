#include "controller/rules/ShotController.h"

#include "model/game/Events.h"
#include "model/game/GameState.h"
#include "model/object/Sky.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

namespace {

bool IsFriend(const GameObject* disk)
{
    return disk->attributes->kind->isFriendly;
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
    ChooseTargets(shot, aim.BlendFraction());
    if (m_targets.empty() || !state.modifiers.areHitsFree)
        SpendShell();

    if (m_targets.empty())
        m_game.mail.Post(ShotMissed{shot.centre, m_score.RecordMiss()});
    else
        StrikeTargets();
}

void ShotController::ChooseTargets(const Circle& shot, float blend)
{
    // A plain shot stops at the disk that is drawn on top.
    m_game.sky.FindTargets({shot.centre, 0}, blend, m_targets);
    m_targets.resize(std::min<std::size_t>(m_targets.size(), 1));
    if (shot.radius == 0 && !m_game.state.modifiers.isPiercing)
        return;

    // A wide or piercing one goes on to all that it touches, but spares friends.
    m_game.sky.FindTargets(shot, blend, m_nearby);
    for (GameObject* disk : m_nearby)
    {
        if (!IsFriend(disk) && (m_targets.empty() || disk != m_targets.front()))
            m_targets.push_back(disk);
    }
}

void ShotController::StrikeTargets()
{
    Blow blow{.isPiercing = m_game.state.modifiers.isPiercing};
    for (GameObject* disk : m_targets)
    {
        m_damage.Strike(*disk, blow);
        ++blow.rank;
    }
    if (IsFriend(m_targets.front()))
        return;
    JumpLightning(m_targets.front()->Position());
    m_score.RecordGoodShot();
}

void ShotController::JumpLightning(Vec2 from)
{
    const Modifiers& modifiers = m_game.state.modifiers;
    for (int link = 1; link <= modifiers.lightningJumps; ++link)
    {
        m_game.sky.FindTargets({from, modifiers.lightningReachMetres}, 1, m_nearby);
        std::erase_if(m_nearby, [this](const GameObject* disk) {
            return IsFriend(disk) || std::ranges::count(m_targets, disk) > 0;
        });
        if (m_nearby.empty())
            return;

        GameObject* nearest =
            *std::ranges::min_element(m_nearby, {}, [from](const GameObject* disk) {
                return Length(disk->Position() - from);
            });
        m_targets.push_back(nearest);
        m_game.mail.Post(LightningJumped{from, nearest->Position()});
        m_damage.Strike(*nearest, {.link = link});
        from = nearest->Position();
    }
}

void ShotController::SpendShell()
{
    RoundState& round = m_game.state.round;
    if (round.plan.Shells() > 0)
        --(round.shells > 0 ? round.shells : round.spareShells);
}

void ShotController::Update(float seconds)
{
    RoundState& round = m_game.state.round;
    const float reloadSeconds = round.plan.rules->reloadSeconds;
    if (reloadSeconds == 0 || round.shells >= round.plan.Shells())
    {
        m_reloadedSeconds = 0;
        return;
    }
    m_reloadedSeconds += seconds;
    if (m_reloadedSeconds >= reloadSeconds)
    {
        m_reloadedSeconds = 0;
        ++round.shells;
    }
}

} // namespace ufo
