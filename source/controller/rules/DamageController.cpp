#include "controller/rules/DamageController.h"

#include "controller/rules/detail/BlastIndex.h"
#include "controller/rules/detail/LaunchQueue.h"
#include "model/game/GameState.h"
#include "model/object/Components.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"

#include <algorithm>

namespace ufo {

namespace {

/// A preset's rule may turn a boss into its next form at some dent. The blow that would destroy the
/// boss must wait until that rule has had the letter of every dent.
bool HasUnheardDent(const GameObject& disk, const Mail& mail)
{
    return disk.dent && disk.dent->lettersPosted > mail.DeliveredCount() &&
           std::ranges::any_of(disk.attributes->kind->rules, [](const Rule& rule) {
               return rule.when == When::Dented && (rule.hasNth || rule.hasLeft);
           });
}

} // namespace

DamageController::DamageController(const GameContext& game, IFlight& flight, ScoreController& score)
    : m_game(game), m_flight(flight), m_score(score),
      m_blastIndex(std::make_unique<BlastIndex>(game.sky)),
      m_blasts(game.mail.Subscribe<BlastArrived>(*this))
{
    m_neighbours.reserve(kUsualDisks);
}

DamageController::~DamageController() = default;

void DamageController::Strike(GameObject& disk, const Blow& blow)
{
    if (!disk.IsTarget())
        return;
    if (m_game.sky.ShieldOver(disk) != nullptr)
    {
        m_game.mail.Post(DiskShielded{disk.id, disk.Position(), blow});
        return;
    }
    if (!disk.armour && HasUnheardDent(disk, m_game.mail))
    {
        SendBlast(disk, blow.link, blow.cause);
        return;
    }
    if (!disk.armour)
    {
        Destroy(disk, blow);
        return;
    }
    // A piercing blow takes one layer on its way in, and strikes again beneath it.
    const int layersLeft = --disk.armour->layers;
    if (layersLeft == 0)
        disk.armour.reset();
    m_game.mail.Post(
        DiskDented{disk.id, disk.Position(), disk.attributes->kindIndex, layersLeft, blow});
    disk.dent = Dent{m_game.mail.PostedCount()};
    if (blow.isPiercing)
        Strike(disk, {blow.rank, blow.link, false, blow.offCentreMetres, blow.cause, blow.push});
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
                             points,
                             disk.motion->velocity,
                             disk.transform.current.degrees});
    if (burstMetres > 0)
        Burst({disk.Position(), burstMetres}, blow.link + 1);
    if (!attributes.kind->split.into.empty())
        LaunchQueue(m_game).PlanPieces(disk);
}

void DamageController::Vanish(GameObject& disk)
{
    if (!disk.IsTarget())
        return;
    disk.attributes->isDestroyed = true;
    m_flight.Leave(disk);
    m_game.mail.Post(DiskVanished{disk.id, disk.attributes->kindIndex, disk.Position()});
}

void DamageController::Burst(const Circle& blast, int link)
{
    // By letter, so that a chain runs one link a tick, with no recursion.
    m_blastIndex->FindTargets(blast, m_neighbours);
    for (GameObject* neighbour : m_neighbours)
        SendBlast(*neighbour, link, Cause::Burst);
}

void DamageController::SendBlast(GameObject& disk, int link, Cause cause)
{
    disk.blasts = Blasts{disk.blasts ? disk.blasts->onTheWay + 1 : 1};
    m_game.mail.Post(BlastArrived{disk.id, link, cause});
}

void DamageController::Receive(const BlastArrived& blast)
{
    // By now the disk may be gone, and then its id finds nothing.
    GameObject* disk = m_game.sky.Find(blast.id);
    if (disk == nullptr || !disk->IsTarget())
        return;
    // A step may have ended the game, and its score has been told.
    if (m_game.state.outcome != Outcome::Unfinished)
        return;
    if (disk->blasts && --disk->blasts->onTheWay == 0)
        disk->blasts.reset();
    Strike(*disk, {.link = blast.link, .cause = blast.cause});
}

} // namespace ufo
