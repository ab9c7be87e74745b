#include "storage/lint/detail/IdleKeys.h"

#include "engine/Unicode.h"
#include "engine/config/Translation.h"
#include "engine/config/yaml/Scalars.h"
#include "model/preset/CardRules.h"
#include "model/preset/RoundPlan.h"
#include "model/preset/SoundNames.h"
#include "model/preset/StepType.h"
#include "storage/lint/detail/ScriptWalk.h"

#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

class IdleKeyFinder
{
public:
    IdleKeyFinder(const Preset& preset, const ScriptWalk& walk) : m_preset(preset), m_walk(walk) {}

    std::vector<Finding> FindAll()
    {
        for (std::size_t i = 0; i < m_preset.disks.size(); ++i)
            CheckDisk(i);
        for (std::size_t i = 0; i < m_preset.launchers.size(); ++i)
            CheckLauncher(i);
        for (std::size_t i = 0; i < m_preset.obstacles.size(); ++i)
            CheckObstacle(i);
        for (std::size_t i = 0; i < m_preset.rounds.size(); ++i)
            CheckRound(i);
        for (std::size_t i = 0; i < m_preset.cards.size(); ++i)
            CheckCard(i);
        for (const StepSite& site : m_walk.steps)
            CheckStep(site);
        CheckSounds(m_preset.sounds, {"sounds"});
        CheckRepeat();
        CheckScoring();
        CheckDeck();
        return m_findings;
    }

private:
    using Path = std::vector<std::string>;

    void WarnIf(bool isIdle, Path path, std::string_view needed)
    {
        if (isIdle)
            m_findings.push_back(
                {path, Tr("'{}' does nothing without {}", path.back(), Translated(needed)),
                 "add that, or remove this", true});
    }

    void WarnUnused(const std::string& noun, const std::string& id, std::string_view where)
    {
        m_findings.push_back({{noun + 's', id},
                              Tr("{} '{}' is unused", Translated(noun), id),
                              Tr("name it in {}, or remove it", Translated(where)),
                              true});
    }

    template <typename Test>
    bool AnyRound(Test test) const
    {
        return std::ranges::any_of(m_preset.rounds, test);
    }

    /// Whether the round draws kinds from its `disks`, itself or by a `launch` step that names
    /// none.
    bool DrawsDisks(const RoundRules& round) const
    {
        return !round.IsScripted() || m_hasOpenLaunch;
    }

    bool IsKinematic() const { return m_preset.world.motion == MotionMode::Kinematic; }
    bool Grows() const { return m_preset.repeat.times > 0 && m_preset.repeat.more > 0; }

    void CheckDisk(std::size_t index)
    {
        const DiskKind& disk = m_preset.disks[index];
        const auto launches = [&](const RoundRules& round) {
            return (DrawsDisks(round) && Names(round.disks, index)) || Names(round.lead, index) ||
                   m_walk.Names(Takes::Disks, index);
        };
        const bool isPiece = std::ranges::any_of(m_preset.disks, [index](const DiskKind& other) {
            return Names(other.split.into, index) || Names(other.wreck, index);
        });
        if (!AnyRound(launches) && !isPiece && !m_walk.Names(Takes::Disk, index))
            return WarnUnused("disk", disk.id,
                              m_preset.rounds.front().IsScripted() ? "a 'launch' step"
                                                                   : "a round's disks");

        const DiskKind plain;
        WarnIf(disk.speedFactor != plain.speedFactor && !AnyRound([&](const RoundRules& round) {
                   return round.speed.max > 0 && launches(round);
               }),
               {"disks", disk.id, "speed"}, "a round that launches this disk with some speed");
        WarnIf(disk.gravityFactor != plain.gravityFactor && disk.gravityFactor != 0 &&
                   m_preset.world.gravity == 0,
               {"disks", disk.id, "gravity"}, "'world.gravity'");
        WarnIf(disk.bounce != plain.bounce && IsKinematic(), {"disks", disk.id, "bounce"},
               "'world.motion: physics'");
        CheckBodyAndLook(disk);
    }

    void CheckBodyAndLook(const DiskKind& disk)
    {
        const DiskKind plain;
        const auto key = [&disk](const char* name) { return Path{"disks", disk.id, name}; };
        WarnIf(disk.heightMetres > 0 && disk.shape != Shape::Box, key("height"), "'shape: box'");
        WarnIf(disk.massKilograms > 0 && disk.body != Body::Free, key("mass"), "'body: free'");
        WarnIf(disk.massKilograms > 0 && IsKinematic(), key("mass"), "'world.motion: physics'");
        WarnIf(disk.friction != plain.friction && IsKinematic(), key("friction"),
               "'world.motion: physics'");
        WarnIf(disk.ramHits > 0 && IsKinematic(), key("ram"), "'world.motion: physics'");
        WarnIf(disk.ramHits > 0 && disk.body == Body::None, key("ram"), "'body: free'");
        WarnIf(disk.ramHits > 0 && !disk.IsFriend() && disk.knockSpeed == 0, key("ram"),
               "'knock', or 'friendly: true'");
        WarnIf(
            disk.knockSpeed > 0 && disk.wreck.empty() && disk.armour == 0 &&
                std::ranges::none_of(m_preset.disks,
                                     [](const DiskKind& other) { return other.shieldMetres > 0; }),
            key("knock"), "'armour' or a 'wreck'");
        WarnIf(disk.framesASecond != plain.framesASecond && disk.frames.size() < 2, key("fps"),
               "two 'frames' or more");
        WarnIf(disk.shot == ShotEffect::Touch && std::ranges::none_of(m_walk.rules,
                                                                      [](const RuleSite& site) {
                                                                          return site.rule->when ==
                                                                                 When::Touched;
                                                                      }),
               key("shot"), "a rule with 'when: touched'");
        CheckSounds(disk.sounds, key("sounds"));
    }

    void CheckSounds(const Sounds& sounds, const Path& path)
    {
        const std::vector<std::string> known(kSoundNames.begin(), kSoundNames.end());
        for (const auto& sound : sounds)
        {
            if (std::ranges::count(known, sound.first) == 0 && !m_askedSounds.contains(sound.first))
                m_findings.push_back(
                    {Below(path, sound.first), Tr("nothing plays the sound '{}'", sound.first),
                     Tr("name it in a 'sound' step, or {}", Suggest(sound.first, known)), true});
        }
    }

    static std::set<std::string> SoundsAskedIn(const ScriptWalk& walk)
    {
        std::set<std::string> names;
        for (const StepSite& site : walk.steps)
        {
            for (const StepArgument& argument : site.step->arguments)
                names.insert(Folded(argument.name));
        }
        return names;
    }

    void CheckLauncher(std::size_t index)
    {
        const Launcher& launcher = m_preset.launchers[index];
        const bool isNamed = m_walk.Names(Takes::Launchers, index);
        const auto uses = [&](const RoundRules& round) {
            return isNamed || Names(round.launchers, index);
        };
        if (!AnyRound(uses) || (launcher.weight == 0 && !isNamed))
            return WarnUnused("launcher", launcher.id, "a round, with a weight above 0");
        WarnIf(launcher.speedFactor != Range{1, 1} && !AnyRound([&](const RoundRules& round) {
                   return uses(round) && round.speed.max > 0;
               }),
               {"launchers", launcher.id, "speed"}, "a round's 'speed'");
        WarnIf(launcher.weight != 1 && !isNamed && !AnyRound([&](const RoundRules& round) {
                   return uses(round) && round.launchers.size() > 1;
               }),
               {"launchers", launcher.id, "weight"}, "another launcher in its round");
    }

    void CheckObstacle(std::size_t index)
    {
        const std::string& id = m_preset.obstacles[index].id;
        if (!AnyRound([index](const RoundRules& round) { return Names(round.obstacles, index); }))
            return WarnUnused("obstacle", id, "a round's obstacles");
        WarnIf(IsKinematic(), {"obstacles", id}, "'world.motion: physics'");
    }

    void CheckRound(std::size_t index)
    {
        const RoundRules& round = m_preset.rounds[index];
        const auto key = [index](const char* name) {
            return Path{"rounds", std::to_string(index), name};
        };
        const bool isFixed = !round.IsSustained() && !Grows();
        const auto count = static_cast<std::size_t>(round.count.max);
        WarnIf(round.reloadSeconds > 0 && round.shells == 0, key("reload"), "'shells'");
        WarnIf(round.noticeSeconds > 0 && !round.IsSustained() && !m_walk.Has(Trait::Launches),
               key("notice"), "'sustain', or a 'launch' step");
        WarnIf(round.intervalSeconds > 0 && RoundCount(m_preset) == 1 && round.trials == 1,
               key("interval"), "a second trial or round");
        WarnIf(round.staggerSeconds > 0 && (round.IsSustained() || round.IsScripted()),
               key("stagger"), "'trials' in place of 'sustain' or 'steps'");
        if (round.IsScripted())
        {
            WarnIf(count > 1, key("count"), "'trials' in place of 'steps'");
            WarnIf(!round.lead.empty(), key("lead"), "'trials' in place of 'steps'");
            WarnIf(!DrawsDisks(round) && !AreAll(round.disks, m_preset.disks.size()), key("disks"),
                   "a 'launch' step that names no 'disk'");
            return;
        }
        WarnIf(round.staggerSeconds > 0 && isFixed && count == 1, key("stagger"),
               "a 'count' above 1");
        if (isFixed && round.lead.size() > count)
            m_findings.push_back(
                {key("lead"),
                 Tr("only the first {} of 'lead' can fly, as a trial has no more disks", count),
                 "raise 'count', or name fewer", true});
        WarnIf(isFixed && round.lead.size() >= count && !AreAll(round.disks, m_preset.disks.size()),
               key("disks"), "a 'count' that has room after the 'lead'");
    }

    bool HasStepWithSpeed() const
    {
        return std::ranges::any_of(m_walk.steps, [](const StepSite& site) {
            return site.step->Given("speed") != nullptr;
        });
    }

    void CheckRepeat()
    {
        const RepeatRules& repeat = m_preset.repeat;
        WarnIf(repeat.times == 0 && (repeat.faster + repeat.more > 0 || repeat.fromRound > 1),
               {"repeat"}, "'times'");
        WarnIf(repeat.faster > 0 &&
                   !AnyRound([](const RoundRules& round) { return round.speed.max > 0; }) &&
                   !HasStepWithSpeed(),
               {"repeat", "faster"},
               IsScripted(m_preset) ? "a round's or a step's 'speed'" : "a round's 'speed'");
        WarnIf(m_preset.graceRounds != Preset().graceRounds &&
                   !AnyRound([](const RoundRules& round) { return round.quota > 0; }),
               {"grace"}, "a round's 'quota'");
    }

    /// No launch is faster, though none need be so fast.
    float TopSpeed() const
    {
        float disk = 0;
        float launcher = 0;
        float round = 0;
        for (const DiskKind& kind : m_preset.disks)
        {
            if (!kind.split.into.empty())
                return kTopSpeed;
            disk = std::max(disk, kind.speedFactor);
        }
        for (const Launcher& one : m_preset.launchers)
            launcher = std::max(launcher, one.speedFactor.max);
        for (const RoundRules& one : m_preset.rounds)
            round = std::max(round, one.speed.max);
        return m_walk.Has(Trait::Launches)
                   ? kTopSpeed
                   : disk * launcher * round * PlanOf(m_preset, RoundCount(m_preset)).speedFactor;
    }

    void CheckScoring()
    {
        const ScoringRules& scoring = m_preset.scoring;
        const auto anyDisk = [this](auto test) {
            return std::ranges::any_of(m_preset.disks, test);
        };
        const bool hasSmall = anyDisk(
            [&](const DiskKind& disk) { return disk.sizeMetres.min < scoring.smallUnderMetres; });
        const bool hasChains = anyDisk([](const DiskKind& disk) {
                                   return disk.burstMetres > 0 || disk.ramHits > 0;
                               }) ||
                               m_walk.Has(Trait::Chains);
        WarnIf(scoring.pointsPerMetreUnder > 0 && !hasSmall, {"scoring", "size"},
               scoring.smallUnderMetres > 0 ? "a disk that is smaller than 'under'" : "'under'");
        WarnIf(scoring.pointsPerSpeedOver > 0 && scoring.fastOver >= TopSpeed(),
               {"scoring", "speed"}, "a launch that is faster than 'over'");
        WarnIf(scoring.smallUnderMetres > 0 && scoring.pointsPerMetreUnder == 0,
               {"scoring", "size"}, "'points'");
        WarnIf(scoring.fastOver > 0 && scoring.pointsPerSpeedOver == 0, {"scoring", "speed"},
               "'points'");
        WarnIf(scoring.topMultiplier != ScoringRules().topMultiplier && scoring.streakEvery == 0,
               {"scoring", "streak", "max"}, "'every'");
        WarnIf(scoring.topMultiplier == 1 && scoring.streakEvery > 0,
               {"scoring", "streak", "every"}, "a 'max' above 1");
        WarnIf(scoring.chainPoints > 0 && !hasChains, {"scoring", "chain"}, "a disk's 'burst'");
        WarnIf(scoring.doublePoints > 0 && !hasChains && !m_walk.Has(Trait::StrikesSeveral),
               {"scoring", "double"}, "a disk's 'burst', or a card that strikes several");
    }

    bool IsDealt() const { return !m_preset.deck.start.empty() || m_preset.deck.draftSize > 0; }

    void CheckDeck()
    {
        const DeckRules& deck = m_preset.deck;
        const DeckRules plain;
        const bool hasCards = !m_preset.cards.empty();
        WarnIf(hasCards && !IsDealt() && m_preset.ranks.empty() &&
                   !AnyRound([](const RoundRules& round) { return !round.routes.empty(); }),
               {"cards"}, "'deck.start' or 'deck.draft'");
        WarnIf(!hasCards && deck.draftSize > 0, {"deck", "draft"}, "'cards'");
        WarnIf(!hasCards && deck.handSize != plain.handSize, {"deck", "hand"}, "'cards'");
        WarnIf(!hasCards && deck.energy != plain.energy, {"deck", "energy"}, "'cards'");
        WarnIf(hasCards && deck.draftSize > 0 && RoundCount(m_preset) == 1, {"deck", "draft"},
               "a second round");
        WarnIf(deck.draftSize == 0 && !AreAll(deck.offers, m_preset.cards.size()),
               {"deck", "offers"}, "'draft'");
        WarnIf(!m_preset.rounds.front().routes.empty() &&
                   (m_preset.repeat.times == 0 || m_preset.repeat.fromRound > 1),
               {"rounds", "0", "routes"}, "a round before this one");
    }

    bool IsGiven(std::size_t card) const
    {
        return Names(m_preset.deck.start, card) || IsRoute(m_preset, card) ||
               std::ranges::any_of(m_preset.ranks,
                                   [card](const Rank& rank) { return Names(rank.relics, card); });
    }

    bool IsOffered(std::size_t card) const
    {
        const auto offersIt = [card](const auto& owner) { return Names(owner.offers, card); };
        return offersIt(m_preset.deck) || std::ranges::any_of(m_preset.rounds, offersIt) ||
               std::ranges::any_of(m_preset.cards, offersIt);
    }

    void CheckCard(std::size_t index)
    {
        const CardKind& card = m_preset.cards[index];
        const DeckRules& deck = m_preset.deck;
        if (IsDealt() && !IsGiven(index) && !(deck.draftSize > 0 && IsOffered(index)))
            return WarnUnused("card", card.id, "'deck.start' or 'deck.offers'");
        if (card.cost > deck.energy && !card.IsRelic() && !IsRoute(m_preset, index) &&
            !m_walk.Has(Trait::GivesEnergy))
            m_findings.push_back(
                {{"cards", card.id, "cost"},
                 Tr("card '{}' costs more than a round's {} energy, so it can never be played",
                    card.id, deck.energy),
                 "lower the cost, or raise 'deck.energy'",
                 true});
        WarnIf(card.rules.empty() && !card.lasts, {"cards", card.id, "lasts"}, "'rules'");
        WarnIf(!card.offers.empty() && !IsRoute(m_preset, index), {"cards", card.id, "offers"},
               "a round's 'routes' that names this card");
    }

    void CheckStep(const StepSite& site)
    {
        const StepSpec& step = *site.step;
        const std::string_view needed =
            step.type->lacks != nullptr ? step.type->lacks(step) : Lacking(step.type->need);
        if (!needed.empty())
            m_findings.push_back(
                {site.path, Tr("'{}' does nothing without {}", step.type->name, Translated(needed)),
                 "add that, or remove this", true});
    }

    /// Empty if the preset has it.
    std::string_view Lacking(Need need) const
    {
        const DeckRules& deck = m_preset.deck;
        if (need == Need::Shells &&
            !AnyRound([](const RoundRules& round) { return round.shells > 0; }))
            return "a round's 'shells'";
        if (need == Need::Streak && m_preset.scoring.streakEvery == 0)
            return "'scoring.streak'";
        if (need == Need::Pile && deck.draftSize == 0 && std::ssize(deck.start) <= deck.handSize)
            return "more cards in the deck than in the hand";
        return {};
    }

    const Preset& m_preset;
    const ScriptWalk& m_walk;
    std::vector<Finding> m_findings;
    std::set<std::string> m_askedSounds = SoundsAskedIn(m_walk);
    bool m_hasOpenLaunch = std::ranges::any_of(m_walk.steps, [](const StepSite& site) {
        return site.step->type->Has(Trait::Launches) && PicksOf(*site.step, Takes::Disks).empty();
    });
};

} // namespace

std::vector<Finding> FindIdleKeys(const Preset& preset, const ScriptWalk& walk)
{
    return IdleKeyFinder(preset, walk).FindAll();
}

} // namespace ufo
