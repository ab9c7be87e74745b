#include "storage/keys/PresetKeys.h"

#include "engine/config/KeyBinding.h"
#include "model/preset/CardRules.h"
#include "model/preset/EventTypes.h"
#include "model/preset/Shape.h"
#include "model/preset/SoundNames.h"
#include "storage/keys/CardKeys.h"
#include "storage/keys/DiskKeys.h"
#include "storage/keys/ScriptKeys.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <iterator>
#include <string_view>

namespace ufo {

namespace {

constexpr Limits kDisks = Whole(1, kMostDisksInFlight);
constexpr std::size_t kMostRanks = 20;
Key BackdropKey(Setting& setting)
{
    static constexpr std::array kWords{kFarm};
    return Key{"backdrop", TextField{&setting.backdrop, kWords, "backdrop"},
               "A picture beside the preset, which is cut to fill the field; a colour; or the name "
               "of a built-in scene, such as `farm`."}
        .WrittenIf(!setting.backdrop.empty());
}

Key MusicKey(Setting& setting)
{
    static constexpr std::array kWords{kTheme, kSilence};
    return Key{"music", TextField{&setting.music, kWords, "music"},
               "An Ogg, MP3 or WAV file beside the preset, which is played in a loop; the name of "
               "a built-in tune, such as `theme`; or `none`."}
        .WrittenIf(!setting.music.empty());
}

Keys WorldKeys(WorldRules& world)
{
    static constexpr std::array<std::string_view, 2> kMotions{"physics", "kinematic"};
    return {
        {"height", NumberField{&world.heightMetres, {2, 500}},
         "Metres. The field is 16:9, and its origin is bottom left."},
        {"gravity", NumberField{&world.gravity, {-50, 50}}, "m/s², downwards."},
        {"motion", WordOf(world.motion, kMotions),
         "Kinematic disks fly the same arcs by formula, and never collide."},
        BackdropKey(world.setting),
        MusicKey(world.setting),
    };
}

Key OffersKey(std::vector<Pick>& offers, const Preset& preset, std::string_view help)
{
    return Key{"offers", PickField{&offers, "card", IdsOf(preset.cards), PickField::Form::Weighted},
               help}
        .WrittenIf(!offers.empty());
}

Keys LauncherKeys(Launcher& launcher)
{
    return {
        Key{"x", RangeField{&launcher.x, kFraction},
            "Fraction of the field, from the left. On an edge, disks start just out of sight."}
            .Required(),
        Key{"y", RangeField{&launcher.y, kFraction}, "Fraction of the field, from the bottom."}
            .Required(),
        Key{"angle", RangeField{&launcher.angleDegrees, {-360, 360}},
            "Degrees anticlockwise from the right: 90 is straight up."}
            .Required(),
        {"speed", RangeField{&launcher.speedFactor, kFactor}, "Multiplies the round's speed."},
        {"weight", NumberField{&launcher.weight, kWeightLimits}, "How often it is picked."},
    };
}

Keys ObstacleKeys(ObstacleKind& obstacle)
{
    return {
        Key{"x", NumberField{&obstacle.place.x, kFraction}, "Fraction of the field, from the left."}
            .Required(),
        Key{"y", NumberField{&obstacle.place.y, kFraction},
            "Fraction of the field, from the bottom."}
            .Required(),
        {"size", NumberField{&obstacle.sizeMetres, kSize}, "Width in metres."},
        {"bounce", NumberField{&obstacle.bounce, kFraction}, kBounceHelp},
    };
}

Keys RoundKeys(RoundRules& round, const Preset& preset, const ScriptKeys& script)
{
    using enum PickField::Form;
    constexpr auto kAll = PickField::Default::All;
    const bool isSustained = round.IsSustained();
    Key steps = script
                    .Steps("steps", round.steps,
                           "In place of trials and sustain: they run in order, and the round lasts "
                           "until they have ended and the sky is clear.")
                    .Excludes("trials");
    std::get<ListField>(steps.field).mayBeEmpty = false;
    return {
        {"title", LocalTextField{&round.title},
         "Announces the round, on its banner and in the draft before it."},
        {"hint", LocalTextField{&round.hint}, "One line under the title."},
        {"intro", NumberField{&round.introSeconds, {0, 60}}, "Seconds to read the banner in."},
        Key{"trials", NumberField{&round.trials, Whole(1, 10000)}, "Volleys in the round."}
            .Excludes("sustain")
            .WrittenIf(!isSustained && !round.IsScripted()),
        Key{"count", RangeField{&round.count, kDisks}, "Disks in a trial."}
            .Excludes("sustain")
            .WrittenIf(!isSustained),
        Key{"sustain", NumberField{&round.sustain, kDisks},
            "In place of trials and count: keep this many in flight."}
            .Needs("seconds")
            .Excludes("steps")
            .WrittenIf(isSustained),
        Key{"seconds", NumberField{&round.sustainSeconds, {0.1, 86400}},
            "How long to sustain them, or a clock that cuts the `steps` short."}
            .Needs("sustain")
            .Unless("steps")
            .WrittenIf(isSustained || (round.IsScripted() && round.HasClock())),
        Key{"speed", RangeField{&round.speed, {0, kTopSpeed}}, "m/s. 0 is a still target."}
            .Required()
            .Unless("steps"),
        {"disks", PickField{&round.disks, "disk", IdsOf(preset.disks), Weighted, kAll},
         "The kinds that are drawn from. Leave it out for all."},
        {"lead", PickField{&round.lead, "disk", IdsOf(preset.disks)},
         "Kinds that open every trial, in this order, as part of its count."},
        {"launchers", PickField{&round.launchers, "launcher", IdsOf(preset.launchers), List, kAll},
         "The launchers that are drawn from."},
        {"obstacles", PickField{&round.obstacles, "obstacle", IdsOf(preset.obstacles), List, kAll},
         "The obstacles that stand in this round."},
        {"delay", NumberField{&round.delaySeconds, kSeconds},
         "A trial starts this many seconds after the sky is clear."},
        {"interval", NumberField{&round.intervalSeconds, kSeconds},
         "And at least this many seconds after the last one did."},
        Key{"stagger", NumberField{&round.staggerSeconds, {0, 60}},
            "Seconds between the disks of a trial."}
            .WrittenIf(!isSustained),
        {"notice", NumberField{&round.noticeSeconds, {0, 60}},
         "Seconds of warning before each launch from a launcher, under `sustain` or by a step."},
        {"wind", NumberField{&round.wind, {-50, 50}}, "m/s², to the right."},
        {"shells", NumberField{&round.shells, Whole(0, 100000)},
         "Shots for each trial. 0 is unlimited."},
        {"reload", NumberField{&round.reloadSeconds, {0, 60}},
         "Seconds for a spent shell to come back. With 0 it waits for the next trial."},
        {"quota", NumberField{&round.quota, Whole(0, 1000000)},
         "Hits needed to go on. Falling short ends the run, once `grace` is over."},
        steps,
        script.Rules(round.rules, "They hold during this round."),
        Key{"routes",
            PickField{
                .value = &round.routes, .noun = "card", .ids = IdsOf(preset.cards), .maxCount = 4},
            "Cards, of which the player must choose one before this round. Its effects and rules "
            "hold for the round."}
            .WrittenIf(!round.routes.empty()),
        OffersKey(round.offers, preset,
                  "The draft after this round draws from these, in place of `deck.offers`."),
        BackdropKey(round.setting),
        MusicKey(round.setting),
    };
}

Keys RepeatKeys(RepeatRules& repeat)
{
    return {
        {"times", NumberField{&repeat.times, Whole(0, 1000)}, "Laps after the last round."},
        {"from", NumberField{&repeat.fromRound, Whole(1, kMostEntries)},
         "The round at which a lap starts."},
        {"faster", NumberField{&repeat.faster, kFraction},
         "Speed added with each lap: 0.1 is a tenth of the first lap's."},
        {"more", NumberField{&repeat.more, kFraction},
         "Disks, shells and quota added with each lap, in the same way."},
    };
}

Keys ScoringKeys(ScoringRules& scoring)
{
    const Keys size{
        {"under", NumberField{&scoring.smallUnderMetres, {0, kSize.max}}, "A width in metres."},
        {"points", NumberField{&scoring.pointsPerMetreUnder, {0, 10000}},
         "For each metre under it."},
    };
    const Keys speed{
        {"over", NumberField{&scoring.fastOver, {0, kTopSpeed}}, "A launch speed in m/s."},
        {"points", NumberField{&scoring.pointsPerSpeedOver, {0, 10000}}, "For each m/s over it."},
    };
    const Keys streak{
        {"every", NumberField{&scoring.streakEvery, Whole(0, 1000)},
         "The multiplier rises by one after this many good shots in a row. 0 is off."},
        {"max", NumberField{&scoring.topMultiplier, Whole(1, 100)}, "The highest multiplier."},
    };
    return {
        {"size", GroupField{size}, "A bonus for small disks."},
        {"speed", GroupField{speed}, "A bonus for fast disks."},
        {"streak", GroupField{streak}, "A multiplier that a miss resets."},
        {"double", NumberField{&scoring.doublePoints, kPoints},
         "Extra for each disk after the first that falls to one shot, its bursts or its "
         "collisions."},
        {"chain", NumberField{&scoring.chainPoints, kPoints},
         "Extra again for each link after the first, in a chain of bursts or wrecks."},
        {"perfect", NumberField{&scoring.perfectPoints, kPoints},
         "For a round in which no target escapes and no friend is hit."},
    };
}

Keys RankKeys(Rank& rank, const Preset& preset)
{
    return {
        Key{"name", LocalTextField{&rank.name}, "What the menu calls it."}.Required(),
        {"text", LocalTextField{&rank.text}, "How it is harder."},
        {"faster", NumberField{&rank.faster, kFraction}, "Speed added, as by `repeat.faster`."},
        {"relics", PickField{&rank.relics, "card", IdsOf(preset.cards)},
         "Cards that the run starts with. A relic's rules can make it harder in any way."},
    };
}

Keys PoolKeys(PoolRules& pool)
{
    return {
        {"prefill", NumberField{&pool.prefill, Whole(0, kMostDisksInFlight)},
         "Disks built before the game, and locked in the pool."},
        {"capacity", NumberField{&pool.capacity, Whole(0, kMostDisksInFlight)},
         "Above this many, unused disks are released."},
        {"expiry", NumberField{&pool.expirySeconds, kSeconds},
         "Seconds unused after which a disk is released."},
        {"interval", NumberField{&pool.intervalSeconds, kSeconds},
         "Seconds between looks for disks to release."},
    };
}

Keys HeldFileKeys(HeldFile& file)
{
    return {Key{"data", BytesField{&file.bytes}, "The file's bytes."}.Required()};
}

/// Notes where the owners of rules stand in the file, and writes them in that order again.
void KeepOrderOfRules(Keys& keys, Preset& preset)
{
    std::vector<Key*> slots;
    for (Key& key : keys)
    {
        const auto owner = std::ranges::find(kRuleOwnerKeys, key.name);
        if (owner == kRuleOwnerKeys.end())
            continue;
        key.mention = &preset.sections[static_cast<std::size_t>(owner - kRuleOwnerKeys.begin())];
        slots.push_back(&key);
    }
    if (!IsScripted(preset))
        return;

    Keys ordered;
    for (const RuleOwner owner : OwnersInFileOrder(preset))
        ordered.push_back(*slots[static_cast<std::size_t>(owner)]);
    for (std::size_t i = 0; i < slots.size(); ++i)
        *slots[i] = ordered[i];
}

Keys AllKeysOf(Preset& preset, const ScriptKeys& script)
{
    const auto diskKeys = [&preset, script](DiskKind& disk) {
        return DiskKeys(disk, preset, script);
    };
    const auto roundKeys = [&preset, script](RoundRules& round) {
        return RoundKeys(round, preset, script);
    };
    const auto cardKeys = [&preset, script](CardKind& card) {
        Keys keys = CardKeys(card, script);
        keys.push_back(OffersKey(card.offers, preset,
                                 "For a route: the draft after its round draws from these."));
        return keys;
    };
    const auto rankKeys = [&preset](Rank& rank) { return RankKeys(rank, preset); };

    Keys keys{
        {"format", NumberField{&preset.format, Whole(1, kPresetFormat)},
         "The version of this file format."},
        {"name", LocalTextField{&preset.name}, "Shown in the menu. The file's name if absent."},
        {"description", LocalTextField{&preset.description}, "Shown under the name."},
        {"world", GroupField{WorldKeys(preset.world)}, "The field."},
        Key{"counters", ListOf(preset.counters, kMostEntries, ScriptKeys::CounterKeys),
            "Whole numbers that steps change and rules watch."}
            .WrittenIf(!preset.counters.empty()),
        Key{"disks", ListOf(preset.disks, kMostEntries, diskKeys), "The kinds of target."}
            .Required(),
        {"launchers", ListOf(preset.launchers, kMostEntries, LauncherKeys),
         "Where disks come from, unless a step says where."},
        {"obstacles", ListOf(preset.obstacles, kMostEntries, ObstacleKeys),
         "Round rocks that hang in the air. Disks bounce off them; shots pass."},
        Key{"rounds", ListOf(preset.rounds, kMostEntries, roundKeys), "The game, in order."}
            .Required(),
        {"grace", NumberField{&preset.graceRounds, Whole(0, 1000000)},
         "The first rounds, in which a missed quota is forgiven."},
        {"repeat", GroupField{RepeatKeys(preset.repeat)}, "Plays the rounds again, harder."},
        {"scoring", GroupField{ScoringKeys(preset.scoring)},
         "Bonuses. Without them a hit is worth exactly its points."},
        {"cards", ListOf(preset.cards, kMostEntries, cardKeys),
         "Power-ups. A timed effect runs down only while an enemy is in sight."},
        {"deck", GroupField{DeckKeys(preset.deck, preset)}, "How the player gets cards."},
        script.Rules(preset.rules, "They hold for the whole game."),
        Key{"ranks", ListOf(preset.ranks, kMostRanks, rankKeys),
            "Levels of difficulty, counted from 0. A win opens the next. With them the game gets a "
            "daily run too."}
            .WrittenIf(!preset.ranks.empty()),
        {"pool", GroupField{PoolKeys(preset.pool)},
         "The object pool that disks come from. It can change the order of collisions, and so the "
         "score of a seed."},
        Key{"pictures", ListOf(preset.pictures, kMostHeldFiles, HeldFileKeys),
            "Pictures that are kept in the file itself, as `--print` and replays keep them. An "
            "`image` is looked for here first."}
            .WrittenIf(!preset.pictures.empty()),
        SoundsKey(preset.sounds,
                  "What is played for each name: an Ogg, MP3 or WAV file beside the preset, the "
                  "name of a built-in sound, or `none`. A new name is for `do: sound`."),
        Key{"audio", ListOf(preset.audio, kMostHeldFiles, HeldFileKeys),
            "Sounds and music that are kept in the file itself, as `pictures` are."}
            .WrittenIf(!preset.audio.empty()),
    };
    KeepOrderOfRules(keys, preset);
    return keys;
}

void AddLike(ListField& list, UsedUp& usedUp)
{
    const std::string_view help =
        list.isNamed ? "The id of another, whose keys it starts from. `null` removes one of them."
                     : "The number of another round, whose keys it starts from.";
    list.keysAt = [&usedUp, help, isNamed = list.isNamed, keysAt = list.keysAt](std::size_t index) {
        Keys keys = keysAt(index);
        const Field field = isNamed ? Field(TextField{&usedUp.like, {}, "sibling"})
                                    : NumberField{&usedUp.likeRound, Whole(1, kMostEntries)};
        keys.push_back(Key{"like", field, help}.Optional(usedUp.hasLike));
        return keys;
    };
}

} // namespace

Keys KeysOf(Preset& preset, StepCatalogue catalogue)
{
    return AllKeysOf(preset, ScriptKeys(preset, catalogue));
}

Keys FileKeysOf(Preset& preset, UsedUp& usedUp, StepCatalogue catalogue)
{
    const ScriptKeys script = ScriptKeys(preset, catalogue).WithRun();
    Keys keys = AllKeysOf(preset, script);
    for (Key& key : keys)
    {
        if (std::ranges::count(kListsWithLike, key.name) > 0)
            AddLike(std::get<ListField>(key.field), usedUp);
    }
    keys.push_back({"scripts",
                    OpenMapField{"a map from ids to lists of [steps](#step)",
                                 {script.Steps("steps", usedUp.script, {})}},
                    "Steps with a name, for `do: run`. In them, `$speed` stands for what its "
                    "`with` gives as `speed`."});
    keys.push_back({"extends", TextField{&usedUp.extends, {}, "preset"},
                    "A built-in name, or a path from this file. Maps merge key by key, lists "
                    "replace, and `null` removes."});
    return keys;
}

} // namespace ufo
