#include "controller/script/RuleBook.h"

#include <algorithm>
#include <utility>

namespace ufo {

namespace {

/// Apart from its parties.
bool Fits(const Rule& rule, const Trigger& trigger)
{
    if (rule.hasWithin &&
        !(trigger.offCentreMetres && *trigger.offCentreMetres <= rule.withinMetres))
        return false;
    if (rule.hasCause && rule.cause != trigger.cause)
        return false;
    if (rule.hasLeft && !(trigger.armourLeft && trigger.armourLeft->min <= rule.left &&
                          rule.left < trigger.armourLeft->max))
        return false;
    // Of three that meet at once, two may have merged by the time of the second letter.
    return !rule.hasWith || trigger.areBothThere;
}

} // namespace

RuleBook::RuleBook(const ExtrasContext& game, ScriptRunner& runner, StepLimits& limits)
    : m_game(game), m_runner(runner), m_limits(limits),
      m_order(OwnersInFileOrder(game.preset)), m_ofGame{game.preset.rules,
                                                        ScriptRunner::kGame,
                                                        {.point = game.sky.Bounds().Centre()}}
{
    const auto note = [](std::span<const Rule> rules, auto& listens) {
        for (const Rule& rule : rules)
            listens[static_cast<std::size_t>(rule.when)] = true;
    };
    for (const DiskKind& disk : game.preset.disks)
        note(disk.rules, m_doDisksListen);
    m_doesAnyListen = m_doDisksListen;
    note(game.preset.rules, m_doesAnyListen);
    for (const RoundRules& round : game.preset.rounds)
        note(round.rules, m_doesAnyListen);
    for (const CardKind& card : game.preset.cards)
        note(card.rules, m_doesAnyListen);
}

void RuleBook::SetRound(std::span<const Rule> rules)
{
    m_ofRound = {rules, ScriptRunner::kRound, m_ofGame.cue};
}

ObjectId RuleBook::AddCard(std::size_t card, Vec2 point)
{
    const auto place = std::ranges::upper_bound(
        m_ofCards, card, {}, [](const Holder& holder) { return holder.cue.card; });
    return m_ofCards
        .insert(
            place,
            {m_game.preset.cards[card].rules, m_runner.NewOwner(), {.point = point, .card = card}})
        ->owner;
}

void RuleBook::RemoveCard(ObjectId owner)
{
    m_runner.CancelActions(owner);
    std::erase_if(m_ofCards, [owner](const Holder& holder) { return holder.owner == owner; });
}

void RuleBook::EndRound()
{
    m_runner.CancelActions(ScriptRunner::kRound);
    m_ofRound = {};
    for (std::size_t i = m_ofCards.size(); i-- > 0;)
    {
        if (!m_game.preset.cards[m_ofCards[i].cue.card].IsRelic())
            RemoveCard(m_ofCards[i].owner);
    }
}

void RuleBook::SetDisk(const GameObject& disk)
{
    const DiskAttributes& attributes = *disk.attributes;
    m_parties[disk.id] = {disk.id, attributes.kindIndex, disk.scripted->parent};
    if (attributes.kind->rules.empty() && !m_ofDisks.contains(disk.id))
        return;

    Holder& holder = m_ofDisks[disk.id];
    holder = {.rules = attributes.kind->rules,
              .cue = {disk.id, disk.Position()},
              .form = disk.scripted->form};
    Tell(holder, {When::Start});
}

void RuleBook::RemoveDisk(ObjectId disk)
{
    m_parties.erase(disk);
    m_ofDisks.erase(disk);
}

Party RuleBook::PartyOf(ObjectId disk) const
{
    const auto found = m_parties.find(disk);
    return found != m_parties.end() ? found->second : Party{};
}

void RuleBook::Hear(const Trigger& trigger)
{
    for (const RuleOwner owner : m_order)
    {
        switch (owner)
        {
        case RuleOwner::Disk: TellDisks(trigger); break;
        case RuleOwner::Round: Tell(m_ofRound, trigger); break;
        case RuleOwner::Card:
            for (Holder& holder : m_ofCards)
                Tell(holder, trigger);
            break;
        case RuleOwner::Game: Tell(m_ofGame, trigger); break;
        }
    }
}

void RuleBook::TellDisks(const Trigger& trigger)
{
    if (!m_doDisksListen[static_cast<std::size_t>(trigger.when)])
        return;
    if (TypeOf(trigger.when).subject == Subject::Disk)
    {
        for (const ObjectId disk : {trigger.party.disk, trigger.other.disk})
        {
            if (const auto found = m_ofDisks.find(disk); found != m_ofDisks.end())
                Tell(found->second, trigger);
        }
        return;
    }
    for (auto& [id, holder] : m_ofDisks)
    {
        const bool listens = std::ranges::count(holder.rules, trigger.when, &Rule::when) > 0;
        if (const GameObject* disk = listens ? m_game.sky.Find(id) : nullptr;
            disk != nullptr && disk->IsTarget())
            Tell(holder, trigger);
    }
}

void RuleBook::Tell(Holder& holder, const Trigger& trigger)
{
    if (trigger.when == When::Start && std::exchange(holder.hasStarted, true))
        return;

    // A rule may make its disk another kind, whose rules have not heard this.
    const int form = holder.form;
    for (std::size_t i = 0; holder.form == form && i < holder.rules.size(); ++i)
    {
        const Rule& rule = holder.rules[i];
        if (rule.when != trigger.when || !m_limits.AllowWork(rule.mention.place))
            continue;
        std::optional<Cue> cue = CueFor(rule, holder, trigger);
        if (!cue || !Fits(rule, trigger) || !rule.condition.Holds(m_game.extras.counters))
            continue;

        // It stops counting after the nth, and goes round with `every`, so it never overflows.
        int& count = holder.counts[i];
        count = rule.hasNth ? std::min(count, rule.nth) + 1 : (count + 1) % rule.every;
        if (count == (rule.hasNth ? rule.nth : 0))
        {
            cue->parent = PartyOf(cue->disk).parent;
            Fire(rule, holder.owner, *cue);
        }
    }
}

std::optional<Cue> RuleBook::CueFor(const Rule& rule, const Holder& holder, const Trigger& trigger)
{
    const auto about = [&](ObjectId disk, const Party& other) {
        return Cue{disk, trigger.point.value_or(holder.cue.point), holder.cue.card,
                   trigger.when == When::Escaped, other.disk};
    };
    if (const ObjectId own = holder.cue.disk; own != ObjectId::None)
    {
        const Party& named = trigger.when == When::Collided && trigger.party.disk == own
                                 ? trigger.other
                                 : trigger.party;
        return rule.IsOf(named.subject) && rule.IsWith(named.subject)
                   ? std::optional(about(own, named))
                   : std::nullopt;
    }
    if (rule.IsOf(trigger.party.subject) && rule.IsWith(trigger.other.subject))
        return about(trigger.party.disk, trigger.other);
    if (rule.IsOf(trigger.other.subject) && rule.IsWith(trigger.party.subject))
        return about(trigger.other.disk, trigger.party);
    return std::nullopt;
}

void RuleBook::Fire(const Rule& rule, ObjectId owner, const Cue& cue)
{
    auto& fired = m_game.extras.firedRules;
    std::shift_right(fired.begin(), fired.end(), 1);
    fired.front() = {&rule, m_game.state.tick, cue.disk};

    if (m_limits.AllowChain(rule.mention.place, ++m_chainLength))
        m_runner.Run(owner, rule.steps, cue);
    --m_chainLength;
}

} // namespace ufo
