#include "tools/report/JsonLines.h"

#include "engine/ObjectId.h"
#include "engine/config/Files.h"
#include "engine/config/yaml/Scalars.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
#include "model/preset/Launch.h"
#include "model/preset/Preset.h"
#include "model/replay/GameHash.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <utility>
#include <variant>

namespace ufo {

namespace {

using Object = nlohmann::ordered_json;

/// A float's own shortest digits, without the tail that widening it would add.
Object Real(float value)
{
    return Object::parse(fmt::to_string(value)).get<double>();
}

Object PointFields(Vec2 point)
{
    return {{"x", Real(point.x)}, {"y", Real(point.y)}};
}

Object WithPoint(Object fields, Vec2 point)
{
    fields.update(PointFields(point));
    return fields;
}

struct EventFields
{
    const Preset& preset;

    Object operator()(const RoundStarted& event) const { return {{"round", event.round}}; }
    Object operator()(const RoundEnded& event) const
    {
        return {{"round", event.round},
                {"hits", event.hits},
                {"passed", event.isPassed},
                {"bonus", event.bonus}};
    }

    Object operator()(const DiskLaunched& event) const
    {
        const Launch& launch = event.launch;
        Object fields{{"id", event.id},
                      {"kind", preset.disks[launch.kind].id},
                      {"round", event.round},
                      {"trial", event.trial},
                      {"size", Real(launch.sizeMetres)},
                      {"speed", Real(launch.speed)},
                      {"angle", Real(launch.angleDegrees)}};
        fields.update(PointFields(launch.pose.position));
        if (launch.parent != ObjectId::None)
            fields["parent"] = launch.parent;
        return fields;
    }

    Object operator()(const DisksCollided& event) const { return {{"a", event.a}, {"b", event.b}}; }
    Object operator()(const DiskHit& event) const
    {
        return WithPoint({{"id", event.id},
                          {"points", event.points.Total()},
                          {"cause", kCauseNames[static_cast<std::size_t>(event.blow.cause)]}},
                         event.disk.centre);
    }

    Object operator()(const DiskEscaped& event) const
    {
        return WithPoint({{"id", event.id}}, event.point);
    }

    Object operator()(const DiskChanged& event) const
    {
        return {{"id", event.id}, {"kind", preset.disks[event.kind].id}};
    }

    Object operator()(const CounterChanged& event) const
    {
        return {{"counter", preset.counters[event.counter].id}, {"value", event.value}};
    }

    Object operator()(const PointsAwarded& event) const { return {{"points", event.points}}; }
    Object operator()(const SoundAsked& event) const { return {{"name", event.name}}; }

    Object operator()(const LightningJumped& event) const { return PointFields(event.to); }
    Object operator()(const ShotFired& event) const { return PointFields(event.shot.centre); }
    Object operator()(const ShotMissed& event) const { return PointFields(event.point); }
    Object operator()(const OutOfShells& event) const { return PointFields(event.point); }
    Object operator()(const CardPlayed& event) const
    {
        return {{"card", preset.cards[event.card].id}};
    }
    Object operator()(const CardDrafted& event) const
    {
        return {{"card", preset.cards[event.card].id}};
    }
    Object operator()(const ShockwaveSpread& event) const { return PointFields(event.area.centre); }
    Object operator()(const GameOver& event) const { return {{"score", event.score}}; }
    /// The rest only name a disk.
    Object operator()(const auto& event) const { return {{"id", event.id}}; }
};

} // namespace

TraceWriter::TraceWriter(std::filesystem::path path)
    : m_path(std::move(path)), m_stream(OpenForWriting(m_path))
{}

void TraceWriter::Observe(const Mail::Letter& letter, const ReadOnlyScene& scene)
{
    Object line{{"tick", letter.deliveryTick}, {"event", NameOf(letter.event)}};
    line.update(std::visit(EventFields{scene.preset}, letter.event));
    // Any later, the system would have forgotten the cause.
    if (!(m_stream << line.dump() << '\n'))
        Flush();
}

void TraceWriter::Flush()
{
    FlushOrThrow(m_stream, m_path);
}

std::string SummaryLine(const ReadOnlyScene& scene, const std::optional<std::string>& sweepValue)
{
    const GameState& state = scene.state;
    const Tally& tally = state.tally;
    Object line{{"seed", state.seed},
                {"ticks", state.tick},
                {"rounds", tally.rounds},
                {"completed", state.outcome == Outcome::Completed},
                {"launched", tally.launched},
                {"hit", tally.hit},
                {"escaped", tally.escaped},
                {"shots", tally.shots},
                {"streak", tally.bestStreak},
                {"score", state.score},
                {"hash", ToHex(HashOf(state, scene.sky, scene.extras))}};
    // A number or a range stays one. Anything else is text.
    if (sweepValue)
        line["sweep"] =
            Object::accept(*sweepValue) ? Object::parse(*sweepValue) : Object(*sweepValue);
    return line.dump(-1, ' ', false, Object::error_handler_t::replace) + '\n';
}

} // namespace ufo
