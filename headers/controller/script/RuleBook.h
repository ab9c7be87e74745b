#pragma once

#include "controller/extras/ExtrasContext.h"
#include "controller/script/ScriptRunner.h"
#include "controller/step/StepLimits.h"
#include "engine/NonCopyable.h"
#include "model/preset/EventTypes.h"

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace ufo {

/// A disk that something has happened to.
struct Party
{
    ObjectId disk = ObjectId::None;
    std::optional<std::size_t> subject{}; ///< Its kind. With no disk, the card or the counter.
    ObjectId parent = ObjectId::None;
};

/// Something that has happened, as rules hear of it.
struct Trigger
{
    When when = When::Start;
    Party party{};
    std::optional<Vec2> point{};
    Party other{}; ///< In a collision.
    bool areBothThere = false;
    std::optional<float> offCentreMetres{};
    std::optional<Range> armourLeft{}; ///< The share after a dent, and before it.
    Cause cause = Cause::Shot;
};

/// The rules that hold just now, by their owners. It fires them in the order of the file.
class RuleBook : NonCopyable
{
public:
    RuleBook(const ExtrasContext& game, ScriptRunner& runner, StepLimits& limits);

    // A new owner's `start` rules wait for the next Hear of When::Start.
    void SetRound(std::span<const Rule> rules);
    /// Returns the owner of the scripts that it starts.
    ObjectId AddCard(std::size_t card, Vec2 point);
    /// Its scripts are cancelled too.
    void RemoveCard(ObjectId owner);
    /// The round's own rules go, and every card's but the relics'.
    void EndRound();

    /// For a disk that is launched, or has become another kind. Its `start` rules fire at once.
    void SetDisk(const GameObject& disk);
    void RemoveDisk(ObjectId disk);
    /// It knows a disk for as long as letters about it can come.
    Party PartyOf(ObjectId disk) const;

    /// Whether the preset has a rule for that anywhere, in force or not.
    bool HasAny(When when) const { return m_doesAnyListen[static_cast<std::size_t>(when)]; }
    void Hear(const Trigger& trigger);

private:
    /// An owner's rules, with what it remembers.
    struct Holder
    {
        std::span<const Rule> rules{};
        ObjectId owner = ScriptRunner::kGame;
        Cue cue{};
        std::vector<int> counts = std::vector<int>(rules.size());
        bool hasStarted = false;
        int form = 0;
    };

    void TellDisks(const Trigger& trigger);
    void Tell(Holder& holder, const Trigger& trigger);
    /// Whom the rule's steps would be about, and the other party. Nothing if `of` or `with` rules
    /// them out.
    static std::optional<Cue> CueFor(const Rule& rule, const Holder& holder,
                                     const Trigger& trigger);
    void Fire(const Rule& rule, ObjectId owner, const Cue& cue);

    ExtrasContext m_game;
    ScriptRunner& m_runner;
    StepLimits& m_limits;
    std::array<RuleOwner, kRuleOwners.size()> m_order;
    Holder m_ofGame;
    Holder m_ofRound;
    std::vector<Holder> m_ofCards; ///< In the order of the file.
    std::map<ObjectId, Holder> m_ofDisks;
    std::map<ObjectId, Party> m_parties;
    std::array<bool, kEventTypes.size()> m_doDisksListen{}; ///< By When.
    std::array<bool, kEventTypes.size()> m_doesAnyListen{};
    int m_chainLength = 0;
};

} // namespace ufo
