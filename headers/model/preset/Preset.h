#pragma once

#include "engine/config/LocalText.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Random.h"
#include "engine/math/Vec2.h"
#include "model/preset/CardRules.h"
#include "model/preset/Shape.h"
#include "model/preset/StepSpec.h"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

// A whole game as plain data. PresetKeys.cpp says what each number means and what it may be.

constexpr int kPresetFormat = 1;
constexpr int kMostDisksInFlight = 10000;
/// Box2D silently caps speed at 120 m/s.
constexpr float kTopSpeed = 110;

enum class MotionMode
{
    Physics,
    Kinematic
};

// Once a preset is read, a name that stood for a file is the id of one of its HeldFiles.

/// Where a game or a round takes place. What is empty is left to the world, and then to the game.
struct Setting
{
    std::string backdrop;
    std::string music;
};

/// The game's own backdrop.
constexpr std::string_view kFarm = "farm";

/// From the name by which a sound is asked for, to what is played.
using Sounds = std::vector<std::pair<std::string, std::string>>;

struct WorldRules
{
    float heightMetres = 18;
    float gravity = 4;
    MotionMode motion = MotionMode::Physics;
    Setting setting{};

    /// The field, which is always 16:9.
    Box Bounds() const { return Box::At(0, 0, heightMetres * 16 / 9, heightMetres); }
};

struct SplitRules
{
    std::vector<Pick> into; ///< Empty, or one disk.
    int count = 2;
    float speed = 3;
};

enum class Body
{
    Free,
    Fixed,  ///< Only its own steps move it.
    Sensor, ///< It tells of collisions, and passes through.
    None
};

enum class ShotEffect
{
    Hit,
    Pass,
    Touch ///< It does no harm, and rules hear of it.
};

struct DiskKind
{
    std::string id;
    Colour colour;
    Shape shape = Shape::Saucer;
    Range sizeMetres{2, 2};
    float speedFactor = 1;
    float gravityFactor = 1;
    int points = 1;
    float bounce = 0.6F;
    Range tiltDegrees;
    Range spinDegrees;
    float lifetimeSeconds = 15;
    bool isFriendly = false;
    int armour = 0;
    float burstMetres = 0;
    SplitRules split;
    std::string image{}; ///< The id of one of the pictures, if it has its own.
    std::vector<StepSpec> flight{};
    std::vector<Rule> rules{};
    bool isResident = false; ///< It stays from round to round, as a cow does, and cannot be shot.
    float shieldMetres = 0;
    LocalText boss{}; ///< The name on its health bar.
    Body body = Body::Free;
    ShotEffect shot = ShotEffect::Hit;
    float heightMetres = 0;  ///< Of a box. With 0 it is square.
    float massKilograms = 0; ///< With 0 it follows from the size.
    float drag = 0;
    float friction = 0.2F;
    bool facesCourse = false;
    int layer = 0;
    std::vector<std::string> frames{};
    float framesASecond = 8;
    float glow = 1;
    LocalText text{};
    Sounds sounds{};
    float knockSpeed = 0;
    int ramHits = 0;
    std::vector<Pick> wreck{}; ///< Empty, or one kind.
    Mention wreckMention{};

    bool IsFriend() const { return isFriendly || isResident; }
    bool IsStruckByShots() const { return shot == ShotEffect::Hit && !isResident; }
    float GravityFactor() const { return body == Body::Fixed ? 0 : gravityFactor; }
    bool TakesPartInKnocks() const { return knockSpeed > 0 || ramHits > 0 || !wreck.empty(); }
    bool IsBoss() const { return !boss.english.empty() || !boss.chinese.empty(); }
};

struct Launcher
{
    std::string id;
    Range x;
    Range y;
    Range angleDegrees;
    Range speedFactor{1, 1};
    float weight = 1;
};

struct ObstacleKind
{
    std::string id;
    Vec2 place; ///< In fractions of the field.
    float sizeMetres = 2;
    float bounce = 0.8F;
};

struct RoundRules
{
    LocalText title;
    LocalText hint;
    float introSeconds = 0;
    int trials = 1;
    Range count{1, 1};
    int sustain = 0;
    float sustainSeconds = 0;
    Range speed;
    std::vector<Pick> disks;
    std::vector<Pick> lead;
    std::vector<Pick> launchers;
    std::vector<Pick> obstacles;
    float delaySeconds = 0.5F;
    float intervalSeconds = 0;
    float staggerSeconds = 0;
    float noticeSeconds = 0;
    float wind = 0;
    int shells = 0;
    float reloadSeconds = 0;
    int quota = 0;
    std::vector<StepSpec> steps{};
    std::vector<Rule> rules{};
    std::vector<Pick> routes{};
    std::vector<Pick> offers{};
    Setting setting{};

    bool IsSustained() const { return sustain > 0; }
    bool IsScripted() const { return !steps.empty(); }
    bool HasClock() const { return sustainSeconds > 0; }
};

struct RepeatRules
{
    int times = 0;
    int fromRound = 1;
    float faster = 0;
    float more = 0;
};

struct ScoringRules
{
    float smallUnderMetres = 0;
    float pointsPerMetreUnder = 0;
    float fastOver = 0;
    float pointsPerSpeedOver = 0;
    int streakEvery = 0;
    int topMultiplier = 5;
    int doublePoints = 0;
    int chainPoints = 0;
    int perfectPoints = 0;
};

struct PoolRules
{
    int prefill = 16;
    int capacity = kMostDisksInFlight;
    float expirySeconds = 30;
    float intervalSeconds = 5;
};

enum class CounterReset
{
    Run,
    Round,
    Trial
};

struct CounterKind
{
    static constexpr int kMost = 1000000000;
    static constexpr std::size_t kMostShown = 28;

    std::string id;
    int start = 0;
    int min = -kMost;
    int max = kMost;
    CounterReset reset = CounterReset::Run;
    LocalText label{};
    bool hasIcon = false;
    Icon icon{};
    LocalText praise{};

    /// It starts full, and shows as a row of icons.
    bool StandsForLives() const { return hasIcon && start > 0 && reset == CounterReset::Run; }
    bool IsShown() const { return hasIcon || !label.In(Language::English).empty(); }
};

/// A harder way to play the same rounds.
struct Rank
{
    LocalText name;
    LocalText text;
    float faster = 0;
    std::vector<Pick> relics;
};

constexpr std::size_t kMostHeldFiles = 500; ///< Of pictures, and of sounds.

/// A picture or a sound, held in the preset so that a replay needs no other file.
struct HeldFile
{
    std::string id;
    std::string bytes;
    bool isPrivate = false;             ///< It came from some other folder, and is never passed on.
    mutable std::uint64_t checksum = 0; ///< Kept by Checksum.

    std::uint64_t Checksum() const;
};

struct Preset
{
    int format = kPresetFormat;
    LocalText name;
    LocalText description;
    WorldRules world;
    std::vector<DiskKind> disks;
    std::vector<Launcher> launchers;
    std::vector<ObstacleKind> obstacles;
    std::vector<RoundRules> rounds;
    RepeatRules repeat;
    ScoringRules scoring;
    std::vector<CardKind> cards;
    DeckRules deck;
    PoolRules pool;
    int graceRounds = 1;
    std::vector<CounterKind> counters{};
    std::vector<Rule> rules{};
    std::vector<HeldFile> pictures{};
    /// Where the key of each RuleOwner stood, since rules fire in the order of the file.
    std::array<Mention, kRuleOwners.size()> sections{};
    std::vector<Rank> ranks{};
    Sounds sounds{};
    std::vector<HeldFile> audio{};
};

/// Whether it has counters, rules, or any step but the plain effects of a card.
bool IsScripted(const Preset& preset);
std::array<RuleOwner, kRuleOwners.size()> OwnersInFileOrder(const Preset& preset);
/// 1 for a preset that names none.
int RankCount(const Preset& preset);
/// The starting deck, and what the rank adds to it.
std::vector<Pick> FirstCardsOf(const Preset& preset, int rank);

/// Whether some round offers the card as a route. It is then in no draft.
bool IsRoute(const Preset& preset, std::size_t card);

/// Null if there is none of that id.
const HeldFile* FileOf(const std::vector<HeldFile>& files, std::string_view id);

/// Null if the kind has none. Its frames go round.
const HeldFile* PictureOf(const Preset& preset, const DiskKind& kind, float seconds = 0);

/// Its own, with what it leaves open taken from the world.
Setting SettingOf(const Preset& preset, const RoundRules& round);

/// Whether a click can strike or touch any disk. If none can, no click is a miss.
bool HasTargets(const Preset& preset);

} // namespace ufo
