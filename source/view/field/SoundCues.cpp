#include "view/field/SoundCues.h"

#include "engine/Unicode.h"
#include "model/preset/SoundNames.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <variant>

namespace ufo {

static_assert(kSoundNames.size() == kSoundCount, "kSoundNames spells each Sound, in order");

namespace {

struct SoundCue
{
    std::string name{}; ///< Empty for no sound.
    std::array<const DiskKind*, 2> kinds{};
    int note = 0;
};

struct CueOf
{
    const ReadOnlyScene& scene;

    SoundCue Of(Sound sound, ObjectId a = ObjectId::None, ObjectId b = ObjectId::None) const
    {
        const auto kindOf = [this](ObjectId id) {
            const GameObject* disk = scene.sky.Find(id);
            return disk != nullptr && disk->attributes ? disk->attributes->kind : nullptr;
        };
        return {std::string(kSoundNames[static_cast<std::size_t>(sound)]), {kindOf(a), kindOf(b)}};
    }

    SoundCue operator()(const DiskHit& hit) const
    {
        const bool isPenalty = hit.points.Total() < 0;
        return {Of(isPenalty ? Sound::Penalty : Sound::Hit).name,
                {&scene.preset.disks[hit.kind]},
                std::clamp(hit.blow.cause == Cause::Collision
                               ? 2 * hit.blow.link
                               : scene.state.streak - 1 + hit.blow.link,
                           0, kHighestNote)};
    }

    SoundCue operator()(const SoundAsked& asked) const
    {
        return {Folded(asked.name), {asked.kind ? &scene.preset.disks[*asked.kind] : nullptr}};
    }

    SoundCue operator()(const GameOver& /*event*/) const
    {
        return Of(scene.state.outcome == Outcome::Completed ? Sound::Win : Sound::Lose);
    }
    SoundCue operator()(const ShotFired& /*event*/) const { return Of(Sound::Shot); }
    SoundCue operator()(const ShotMissed& /*event*/) const { return Of(Sound::Miss); }
    SoundCue operator()(const OutOfShells& /*event*/) const { return Of(Sound::Empty); }
    SoundCue operator()(const CardPlayed& /*event*/) const { return Of(Sound::Card); }
    SoundCue operator()(const CardDrafted& /*event*/) const { return Of(Sound::Card); }
    SoundCue operator()(const RoundStarted& /*event*/) const { return Of(Sound::Round); }
    SoundCue operator()(const DiskWarned& event) const { return Of(Sound::Warning, event.id); }
    SoundCue operator()(const DiskGrabbed& event) const { return Of(Sound::Beam, event.id); }
    SoundCue operator()(const DiskDropped& event) const { return Of(Sound::Rescue, event.id); }
    SoundCue operator()(const DiskDented& event) const { return Of(Sound::Dent, event.id); }
    SoundCue operator()(const DiskShielded& event) const { return Of(Sound::Collision, event.id); }
    SoundCue operator()(const ObstacleStruck& event) const
    {
        return Of(Sound::Collision, event.id);
    }
    SoundCue operator()(const DisksCollided& event) const
    {
        return Of(Sound::Collision, event.a, event.b);
    }
    SoundCue operator()(const auto& /*event*/) const { return {}; }
};

std::string_view PlayedFor(const SoundCue& cue, const Preset& preset)
{
    const auto soundsOf = [](const DiskKind* kind) {
        return kind != nullptr ? &kind->sounds : nullptr;
    };
    for (const Sounds* sounds : {soundsOf(cue.kinds[0]), soundsOf(cue.kinds[1]), &preset.sounds})
    {
        if (sounds == nullptr)
            continue;
        if (const auto found = std::ranges::find(*sounds, cue.name, &Sounds::value_type::first);
            found != sounds->end())
            return found->second;
    }
    return cue.name;
}

} // namespace

void SoundCues::React(const GameEvent& event, const ReadOnlyScene& scene)
{
    const SoundCue cue = std::visit(CueOf{scene}, event);
    const std::string_view played = PlayedFor(cue, scene.preset);
    if (cue.name.empty() || m_restSeconds.contains(played))
        return;
    m_restSeconds.emplace(played, cue.name == "collision" || cue.name == "warning" ? 0.15F : 0.03F);

    if (const HeldFile* file = FileOf(scene.preset.audio, played))
        m_sounds.Play({file->Checksum(), file->bytes});
    else if (const auto own = std::ranges::find(kSoundNames, played) - kSoundNames.begin();
             own < std::ssize(kSoundNames))
        m_sounds.Play(static_cast<Sound>(own), cue.note);
}

void SoundCues::Advance(float seconds)
{
    for (auto& [name, rest] : m_restSeconds)
        rest -= seconds;
    std::erase_if(m_restSeconds, [](const auto& resting) { return resting.second <= 0; });
}

} // namespace ufo
