#include "model/preset/detail/IdleKeys.h"

#include "model/preset/CardRules.h"
#include "model/preset/EffectSpec.h"
#include "model/preset/RoundPlan.h"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>

namespace ufo {

namespace {

class IdleKeyFinder
{
public:
    explicit IdleKeyFinder(const Preset& preset) : m_preset(preset) {}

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
            m_findings.push_back({path,
                                  fmt::format("'{}' does nothing without {}", path.back(), needed),
                                  "add that, or remove this", true});
    }

    void WarnUnused(const std::string& noun, const std::string& id, std::string_view where)
    {
        m_findings.push_back({{noun + 's', id},
                              fmt::format("{} '{}' is unused", noun, id),
                              fmt::format("name it in {}, or remove it", where),
                              true});
    }

    template <typename Test>
    bool AnyRound(Test test) const
    {
        return std::ranges::any_of(m_preset.rounds, test);
    }

    bool HasEffect(std::string_view name) const
    {
        return std::ranges::any_of(m_preset.cards, [name](const CardKind& card) {
            return std::ranges::any_of(card.effects, [name](const EffectSpec& effect) {
                return effect.type->name == name;
            });
        });
    }

    bool IsKinematic() const { return m_preset.world.motion == MotionMode::Kinematic; }
    bool Grows() const { return m_preset.repeat.times > 0 && m_preset.repeat.more > 0; }

    void CheckDisk(std::size_t index)
    {
        const DiskKind& disk = m_preset.disks[index];
        const auto launches = [index](const RoundRules& round) {
            return Names(round.disks, index) || Names(round.lead, index);
        };
        const bool isPiece = std::ranges::any_of(m_preset.disks, [index](const DiskKind& other) {
            return Names(other.split.into, index);
        });
        if (!AnyRound(launches) && !isPiece)
            return WarnUnused("disk", disk.id, "a round's disks");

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
    }

    void CheckLauncher(std::size_t index)
    {
        const Launcher& launcher = m_preset.launchers[index];
        const auto uses = [index](const RoundRules& round) {
            return Names(round.launchers, index);
        };
        if (!AnyRound(uses) || launcher.weight == 0)
            return WarnUnused("launcher", launcher.id, "a round, with a weight above 0");
        WarnIf(launcher.speedFactor != Range{1, 1} && !AnyRound([&](const RoundRules& round) {
                   return uses(round) && round.speed.max > 0;
               }),
               {"launchers", launcher.id, "speed"}, "a round's 'speed'");
        WarnIf(launcher.weight != 1 && !AnyRound([&](const RoundRules& round) {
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
        WarnIf(round.noticeSeconds > 0 && !round.IsSustained(), key("notice"), "'sustain'");
        WarnIf(round.staggerSeconds > 0 && (round.IsSustained() || (isFixed && count == 1)),
               key("stagger"), "a 'count' above 1");
        WarnIf(isFixed && round.lead.size() > count, key("lead"), "a 'count' that has room for it");
        WarnIf(isFixed && round.lead.size() >= count && !AreAll(round.disks, m_preset.disks.size()),
               key("disks"), "a 'count' that has room after the 'lead'");
    }

    void CheckRepeat()
    {
        const RepeatRules& repeat = m_preset.repeat;
        WarnIf(repeat.times == 0 && (repeat.faster + repeat.more > 0 || repeat.fromRound > 1),
               {"repeat"}, "'times'");
        WarnIf(repeat.faster > 0 &&
                   !AnyRound([](const RoundRules& round) { return round.speed.max > 0; }),
               {"repeat", "faster"}, "a round's 'speed'");
        WarnIf(m_preset.graceRounds != Preset().graceRounds &&
                   !AnyRound([](const RoundRules& round) { return round.quota > 0; }),
               {"grace"}, "a round's 'quota'");
    }

    void CheckScoring()
    {
        const ScoringRules& scoring = m_preset.scoring;
        const auto anyDisk = [this](auto test) {
            return std::ranges::any_of(m_preset.disks, test);
        };
        const bool hasSmall = anyDisk(
            [&](const DiskKind& disk) { return disk.sizeMetres.min < scoring.smallUnderMetres; });
        const bool hasChains = anyDisk([](const DiskKind& disk) { return disk.burstMetres > 0; }) ||
                               HasEffect("volatile") || HasEffect("lightning");
        WarnIf(scoring.pointsPerMetreUnder > 0 && !hasSmall, {"scoring", "size"},
               "'under', and a disk smaller than that");
        WarnIf(scoring.smallUnderMetres > 0 && scoring.pointsPerMetreUnder == 0,
               {"scoring", "size"}, "'points'");
        WarnIf(scoring.fastOver > 0 && scoring.pointsPerSpeedOver == 0, {"scoring", "speed"},
               "'points'");
        WarnIf(scoring.topMultiplier != ScoringRules().topMultiplier && scoring.streakEvery == 0,
               {"scoring", "streak", "max"}, "'every'");
        WarnIf(scoring.topMultiplier == 1 && scoring.streakEvery > 0,
               {"scoring", "streak", "every"}, "a 'max' above 1");
        WarnIf(scoring.chainPoints > 0 && !hasChains, {"scoring", "chain"}, "a disk's 'burst'");
        WarnIf(scoring.doublePoints > 0 && !hasChains && !HasEffect("wide") &&
                   !HasEffect("pierce") && !HasEffect("shockwave"),
               {"scoring", "double"}, "a disk's 'burst', or a card that strikes several");
    }

    bool IsDealt() const { return !m_preset.deck.start.empty() || m_preset.deck.draftSize > 0; }

    void CheckDeck()
    {
        const DeckRules& deck = m_preset.deck;
        const DeckRules plain;
        const bool hasCards = !m_preset.cards.empty();
        WarnIf(hasCards && !IsDealt(), {"cards"}, "'deck.start' or 'deck.draft'");
        WarnIf(!hasCards && deck.draftSize > 0, {"deck", "draft"}, "'cards'");
        WarnIf(!hasCards && deck.handSize != plain.handSize, {"deck", "hand"}, "'cards'");
        WarnIf(!hasCards && deck.energy != plain.energy, {"deck", "energy"}, "'cards'");
        WarnIf(hasCards && deck.draftSize > 0 && RoundCount(m_preset) == 1, {"deck", "draft"},
               "a second round");
        WarnIf(deck.draftSize == 0 && !AreAll(deck.offers, m_preset.cards.size()),
               {"deck", "offers"}, "'draft'");
    }

    void CheckCard(std::size_t index)
    {
        const CardKind& card = m_preset.cards[index];
        const DeckRules& deck = m_preset.deck;
        if (IsDealt() && !Names(deck.start, index) &&
            !(deck.draftSize > 0 && Names(deck.offers, index)))
            return WarnUnused("card", card.id, "'deck.start' or 'deck.offers'");
        if (card.cost > deck.energy && !HasEffect("energy"))
            m_findings.push_back(
                {{"cards", card.id, "cost"},
                 fmt::format(
                     "card '{}' costs more than a round's {} energy, so it can never be played",
                     card.id, deck.energy),
                 "lower the cost, or raise 'deck.energy'",
                 true});
        for (std::size_t i = 0; i < card.effects.size(); ++i)
        {
            if (const std::string_view needed = Lacking(card.effects[i].type->need);
                !needed.empty())
                m_findings.push_back({{"cards", card.id, "effects", std::to_string(i)},
                                      fmt::format("'{}' does nothing without {}",
                                                  card.effects[i].type->name, needed),
                                      "add that, or remove this",
                                      true});
        }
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
    std::vector<Finding> m_findings;
};

} // namespace

std::vector<Finding> FindIdleKeys(const Preset& preset)
{
    return IdleKeyFinder(preset).FindAll();
}

} // namespace ufo
