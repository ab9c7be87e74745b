#include "view/field/SoundCues.h"

#include "model/preset/SoundNames.h"

#include <algorithm>
#include <cstddef>
#include <variant>

namespace ufo {

static_assert(kSoundNames.size() == kSoundCount, "kSoundNames spells each Sound, in order");

void SoundCues::React(const GameEvent& event, const GameState& state)
{
    if (const auto* hit = std::get_if<DiskHit>(&event))
    {
        if (hit->points.Total() < 0)
            Play(Sound::Penalty);
        else
            Play(Sound::Hit, std::clamp(state.streak - 1 + hit->blow.link, 0, kHighestNote));
    }
    else if (const auto* asked = std::get_if<SoundAsked>(&event))
        Play(static_cast<Sound>(asked->sound));
    else if (std::holds_alternative<ShotFired>(event))
        Play(Sound::Shot);
    else if (std::holds_alternative<ShotMissed>(event))
        Play(Sound::Miss);
    else if (std::holds_alternative<DiskWarned>(event))
        Play(Sound::Warning);
    else if (std::holds_alternative<DiskGrabbed>(event))
        Play(Sound::Beam);
    else if (std::holds_alternative<DiskDropped>(event))
        Play(Sound::Rescue);
    else if (std::holds_alternative<DiskDented>(event))
        Play(Sound::Dent);
    else if (std::holds_alternative<OutOfShells>(event))
        Play(Sound::Empty);
    else if (std::holds_alternative<DisksCollided>(event) ||
             std::holds_alternative<ObstacleStruck>(event) ||
             std::holds_alternative<DiskShielded>(event))
        Play(Sound::Collision);
    else if (std::holds_alternative<CardPlayed>(event) ||
             std::holds_alternative<CardDrafted>(event))
        Play(Sound::Card);
    else if (std::holds_alternative<RoundStarted>(event))
        Play(Sound::Round);
    else if (std::holds_alternative<GameOver>(event))
        Play(state.outcome == Outcome::Completed ? Sound::Win : Sound::Lose);
}

void SoundCues::Advance(float seconds)
{
    for (float& rest : m_restSeconds)
        rest -= seconds;
}

void SoundCues::Play(Sound sound, int note)
{
    float& rest = m_restSeconds[static_cast<std::size_t>(sound)];
    if (rest > 0)
        return;
    rest = sound == Sound::Collision || sound == Sound::Warning ? 0.15F : 0.03F;
    m_sounds.Play(sound, note);
}

} // namespace ufo
