#include "controller/rules/DamageController.h"

#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
#include "model/object/Components.h"
#include "model/object/Sky.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"

#include <algorithm>
#include <cstddef>

namespace ufo {

DamageController::DamageController(const GameContext& game, IFlight& flight, ScoreController& score)
    : m_game(game), m_flight(flight), m_score(score)
{
    m_neighbours.reserve(kUsualDisks);
}

void DamageController::Strike(GameObject& disk, const Blow& blow)
{
    if (!disk.IsTarget())
        return;
    if (!disk.armour)
    {
        Destroy(disk, blow);
        return;
    }
    // A piercing blow takes one layer on its way in, and strikes again beneath it.
    if (--disk.armour->layers == 0)
        disk.armour.reset();
    m_game.mail.Post(DiskDented{disk.id, disk.Position()});
    if (blow.isPiercing)
        Strike(disk, {blow.rank, blow.link});
}

void DamageController::Destroy(GameObject& disk, const Blow& blow)
{
    DiskAttributes& attributes = *disk.attributes;
    attributes.isDestroyed = true;
    m_flight.Leave(disk);

    const float burstMetres =
        attributes.kind->burstMetres + m_game.state.modifiers.extraBurstMetres;
    const Points points = m_score.Record(disk, blow);
    m_game.mail.Post(DiskHit{disk.id,
                             attributes.kindIndex,
                             {disk.Position(), disk.collider.radiusMetres},
                             burstMetres,
                             blow,
                             points});
    if (burstMetres > 0)
        Burst({disk.Position(), burstMetres}, blow.link + 1);
    if (!attributes.kind->split.into.empty())
        Split(disk);
}

void DamageController::Burst(const Circle& blast, int link)
{
    // By letter, so that a chain runs one link a tick, with no recursion.
    m_game.sky.FindTargets(blast, 1, m_neighbours);
    for (const GameObject* neighbour : m_neighbours)
    {
        if (neighbour->IsEnemy())
            m_game.mail.PostTo(neighbour->id, BlastArrived{neighbour->id, link});
    }
}

void DamageController::Split(const GameObject& disk)
{
    GameState& state = m_game.state;
    const SplitRules& split = disk.attributes->kind->split;
    const std::size_t kind = split.into.front().index;
    const float stepDegrees = 360 / static_cast<float>(split.count);
    // On a ring just wide enough that the pieces start clear of each other.
    const float ringMetres = 0.55F * m_game.preset.disks[kind].sizeMetres.max /
                             Heading(std::min(stepDegrees / 2, 90.0F)).y;
    const Box& field = m_game.sky.Bounds();

    for (int i = 0; i < split.count; ++i)
    {
        const Vec2 outwards = Heading(stepDegrees * static_cast<float>(i));
        const Vec2 velocity = disk.motion->velocity + outwards * split.speed;
        Launch piece = DrawDisk(m_game.preset, kind, state.round.splitRandom);
        piece.pose.position = field.Nearest(disk.Position() + outwards * ringMetres);
        piece.speed = std::min(Length(velocity), kTopSpeed);
        piece.angleDegrees = DegreesOf(velocity);
        piece.parent = disk.id;
        state.pending.push_back({piece, state.worldSeconds});
    }
}

} // namespace ufo
