#include "controller/step/MoveStep.h"

#include "controller/step/Script.h"
#include "engine/scene/TickAccumulator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ufo {

StepType MoveStep::Describe()
{
    const auto duration = [](const StepSpec& spec) {
        return spec[kSpeed].isGiven ? Duration::Some : DurationOf(spec[kSeconds]);
    };
    return {.name = "move",
            .help = "Drives the disk to a place, free of gravity and wind, and leaves it at rest. "
                    "A coordinate that is left out stays, so with none it hovers.",
            .keys = {kX, kY, kDx, kDy, kSeconds, kSpeed, kEase, kVia, kGap, kTo},
            .scope = StepScope::Flight,
            .duration = duration};
}

void MoveStep::Start()
{
    GameObject* disk = Disk();
    if (disk == nullptr)
        return;

    Random& random = Has(kGap) ? Owner().SquadDice() : Owner().Dice();
    const Vec2 field = Tools().game.sky.Bounds().max;
    m_curve.Reset(disk->Position(), DrawGoal(*disk, random));
    for (const Vec2 point : Spec().points)
        m_curve.PassThrough({point.x * field.x, point.y * field.y});

    m_easing = static_cast<Easing>(Spec()[kEase].word);
    m_lengthSeconds =
        Has(kSpeed)
            ? m_curve.Length() / (random.Between(RangeOf(kSpeed)) * State().round.plan.speedFactor)
            : random.Between(RangeOf(kSeconds));
    m_ageSeconds = 0;
    m_hasSetOff = false;
    TakeControl(*disk);
}

void MoveStep::Update(float seconds)
{
    GameObject* disk = Disk();
    if (disk == nullptr)
        return;

    if (!Has(kSpeed) && DurationOf(Range{m_lengthSeconds, m_lengthSeconds}) == Duration::None)
    {
        Jump(*disk);
        return FinishWith(seconds);
    }
    const bool keepsTime = State().simulation.StepsKeepTime();
    if (!std::exchange(m_hasSetOff, true))
        return SetOff(*disk, keepsTime && seconds > kHairSeconds ? seconds : 0);

    m_ageSeconds += seconds;
    if (seconds > 0 && m_ageSeconds + kHairSeconds >= m_lengthSeconds)
    {
        const auto over = static_cast<float>(m_ageSeconds - m_lengthSeconds);
        FinishWith(keepsTime && over > kHairSeconds ? over : 0);
    }
    else
        Drive(*disk, PlaceAt(static_cast<float>(m_ageSeconds)), seconds);
}

void MoveStep::Jump(GameObject& disk)
{
    const Pose goal{m_curve.At(1), disk.transform.current.degrees};
    disk.transform = {goal, goal};
    disk.collider.isEmerging = true;
    Tools().flight.Reenter(disk);
    if (State().simulation.ActsWhereTheStepStood())
        Tools().game.sky.NoteMovement();
}

void MoveStep::SetOff(GameObject& disk, float secondsLate)
{
    m_lengthSeconds = std::max(m_lengthSeconds, m_curve.Length() / kTopSpeed);
    // One that has no way to go takes a tick, so that a `repeat` of it cannot hang the game.
    const bool hasWay = DurationOf(Range{m_lengthSeconds, m_lengthSeconds}) != Duration::None;
    m_ageSeconds = hasWay ? secondsLate : 0;
    if (m_ageSeconds < m_lengthSeconds || !hasWay)
        return Drive(disk, PlaceAt(0), 0);

    // All of it lay within the last tick.
    Tools().flight.SetPose(
        disk, {OnOwnAxes(m_curve.At(1), disk.Position()), disk.transform.current.degrees});
    Tools().game.sky.NoteMovement();
    FinishWith(secondsLate - m_lengthSeconds);
}

void MoveStep::OnEnd(SSActionEventType /*type*/)
{
    std::erase(Owner().moves, this);
    GameObject* disk = Disk();
    if (disk == nullptr)
        return;
    IFlight& flight = Tools().flight;
    flight.SetVelocity(*disk, OnOwnAxes({}, disk->motion->velocity));
    const bool handsBack = State().simulation.MovesHandBackAxes();
    if (handsBack)
        HandBack(*disk);
    std::ranges::replace(Owner().drivers, this, nullptr);
    if (handsBack ? !Owner().moves.empty() : std::ranges::count(Owner().drivers, nullptr) < 2)
        return;

    disk->motion->isDriven = false;
    flight.SetGravityFactor(*disk, disk->attributes->kind->GravityFactor());
    if (disk->attributes->kind->spinDegrees == Range{})
        flight.SetSpin(*disk, 0);
}

void MoveStep::HandBack(GameObject& disk)
{
    for (const std::size_t axis : {0U, 1U})
    {
        const auto& moves = Owner().moves;
        const auto heir = std::find_if(moves.rbegin(), moves.rend(),
                                       [axis](const MoveStep* move) { return move->Claims(axis); });
        if (Owner().drivers[axis] != this || heir == moves.rend())
            continue;
        MoveStep& move = **heir;
        Owner().drivers[axis] = &move;
        // What this one did to the disk was no knock.
        move.m_velocitySet = disk.motion->velocity;
        move.m_knock = {};
        move.Drive(disk, move.PlaceAt(static_cast<float>(move.m_ageSeconds)), 0);
    }
}

Vec2 MoveStep::DrawGoal(const GameObject& disk, Random& random) const
{
    const auto coordinate = [&](const StepKey& place, const StepKey& shift, float now,
                                float field) {
        return Has(place) ? random.Between(RangeOf(place)) * field
                          : now + random.Between(RangeOf(shift));
    };
    const Vec2 field = Tools().game.sky.Bounds().max;
    Vec2 from = disk.Position();
    if (const std::optional<std::size_t> kind = KindIn(Spec()[kTo]))
        from = Seek(disk, *kind, random);
    else if (Has(kTo))
        from = PlaceOf(Spec()[kTo], from, random).value_or(from);
    const float x = coordinate(kX, kDx, from.x, field.x);
    const float y = coordinate(kY, kDy, from.y, field.y);
    return {x + random.Between(RangeOf(kGap)) * disk.scripted->squad.place, y};
}

Vec2 MoveStep::Seek(const GameObject& disk, std::size_t kind, Random& random) const
{
    // Seekers spread out: each takes one that no other is after, while there is one.
    Sky& sky = Tools().game.sky;
    GameObject* chosen = nullptr;
    float best = 0;
    for (GameObject* other : sky.Objects())
    {
        if (other == &disk || !other->IsFreeDiskOf(kind))
            continue;
        const GameObject* rival = sky.Find(other->scripted->soughtBy);
        const float appeal = random.Fraction() + (rival == &disk     ? 3.0F
                                                  : rival == nullptr ? 2.0F
                                                                     : 1.0F);
        if (appeal > best)
        {
            best = appeal;
            chosen = other;
        }
    }
    if (chosen == nullptr)
        return disk.Position();
    chosen->scripted->soughtBy = disk.id;
    return chosen->Position();
}

bool MoveStep::Claims(std::size_t axis) const
{
    return Has(kVia) || Has(kTo) ||
           (axis == 0 ? Has(kX) || Has(kDx) || Has(kGap) : Has(kY) || Has(kDy));
}

void MoveStep::TakeControl(GameObject& disk)
{
    // Side by side, one move can have x and another y.
    for (const std::size_t axis : {0U, 1U})
    {
        if (Owner().drivers[axis] == nullptr || Claims(axis))
            Owner().drivers[axis] = this;
    }
    Owner().moves.push_back(this);
    m_velocitySet = disk.motion->velocity;
    m_knock = {};
    disk.motion->isDriven = true;
    Tools().flight.SetGravityFactor(disk, 0);
}

void MoveStep::Drive(GameObject& disk, Vec2 place, float seconds)
{
    constexpr float kKnockFadeASecond = 4;
    constexpr float kReturnASecond = 2;
    const float scale = State().modifiers.timeScale;
    const float next = kTickSeconds * (scale > 0 ? scale : 1);
    const auto age = static_cast<float>(m_ageSeconds);

    m_knock =
        UpTo(m_knock * (1 - kKnockFadeASecond * seconds) + (disk.motion->velocity - m_velocitySet),
             kTopSpeed);
    // How far off the curve it should be after the next tick. At the end, that is not at all.
    const float kept =
        (1 - kReturnASecond * next) * (1 - next / std::max(m_lengthSeconds - age, next));
    const Vec2 offset = (disk.Position() - place + m_knock * next) * kept;
    const Vec2 velocity = (PlaceAt(age + next) + offset - disk.Position()) * (1 / next);

    m_velocitySet = UpTo(OnOwnAxes(velocity, disk.motion->velocity), kTopSpeed);
    Tools().flight.SetVelocity(disk, m_velocitySet);
    KeepUpright(disk);
}

void MoveStep::KeepUpright(GameObject& disk) const
{
    constexpr float kReturnASecond = 5;
    const DiskKind& kind = *disk.attributes->kind;
    const float degrees = disk.transform.current.degrees;
    const float tilt = degrees - std::clamp(degrees, kind.tiltDegrees.min, kind.tiltDegrees.max);
    if (kind.spinDegrees == Range{} && (tilt != 0 || disk.motion->spinDegrees != 0))
        Tools().flight.SetSpin(disk, -kReturnASecond * ShorterWay(tilt));
}

Vec2 MoveStep::PlaceAt(float seconds) const
{
    return m_curve.At(seconds >= m_lengthSeconds ? 1 : Ease(m_easing, seconds / m_lengthSeconds));
}

Vec2 MoveStep::OnOwnAxes(Vec2 own, Vec2 other) const
{
    const auto& [x, y] = Owner().drivers;
    return {x == this ? own.x : other.x, y == this ? own.y : other.y};
}

std::vector<Vec2> MoveStep::PathAhead() const
{
    constexpr int kPoints = 48;
    std::vector<Vec2> path;
    for (int i = 0; i <= kPoints; ++i)
        path.push_back(PlaceAt(Lerp(static_cast<float>(m_ageSeconds), m_lengthSeconds,
                                    static_cast<float>(i) / kPoints)));
    return path;
}

} // namespace ufo
