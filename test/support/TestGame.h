#pragma once

#include "controller/FirstController.h"
#include "controller/GameRunner.h"
#include "engine/config/yaml/YamlNode.h"
#include "engine/math/Vec2.h"
#include "engine/physics/SpatialKind.h"
#include "model/extras/ExtrasState.h"
#include "model/game/Events.h"
#include "model/game/GameSetup.h"
#include "model/game/GameState.h"
#include "model/game/IMailObserver.h"
#include "model/game/IPlayer.h"
#include "model/game/IUserAction.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"
#include "model/object/Sky.h"
#include "model/preset/Preset.h"
#include "support/TestFiles.h"
#include "tools/HeadlessGame.h"

#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace ufo {

/// A headless game that remembers every letter, for a test to play by hand.
class TestGame final : public IMailObserver
{
public:
    explicit TestGame(const Preset& preset, Seed seed = 1,
                      std::unique_ptr<IPlayer> player = nullptr,
                      SpatialKind spatial = kDefaultSpatial);
    explicit TestGame(const std::string& yaml) : TestGame(PresetOf(yaml)) {}

    void Tick(int count = 1) { m_game.RunTo(State().tick + count); }
    void RunToEnd() { Tick(3600 * kTicksPerSecond); }
    void Shoot(Vec2 point) { Scene().GetHit(Aim::At(point)); }
    /// Plays the first card in the hand that has this id. Throws if there is none.
    void Play(const std::string& card, Vec2 point = {});

    /// Puts a disk of the kind exactly there, by way of the game's own queue of launches.
    const GameObject& Place(const std::string& kind, Vec2 position, Vec2 velocity = {});

    FirstController& Scene() { return m_game.Scene(); }
    GameRunner& Runner() { return m_game.Runner(); }
    const GameState& State() { return Scene().View().state; }
    const ExtrasState& Extras() { return Scene().View().extras; }
    std::vector<const GameObject*> Disks();

    /// Those delivered so far.
    template <typename Event>
    std::vector<Event> Letters() const
    {
        std::vector<Event> found;
        for (const Mail::Letter& letter : letters)
        {
            if (const Event* event = std::get_if<Event>(&letter.event))
                found.push_back(*event);
        }
        return found;
    }

    void Observe(const Mail::Letter& letter, const ReadOnlyScene& /*scene*/) override
    {
        letters.push_back(letter);
    }

    std::vector<Mail::Letter> letters;

private:
    HeadlessGame m_game;
};

/// A preset with no gravity and one long round, which an `anchor` disk in the top left corner holds
/// open, and with a `plain` disk. `round` and `rest` add keys to the round and to the preset.
std::string Gallery(const std::string& disks = {}, const std::string& round = {},
                    const std::string& rest = {});

/// Whether every pose and velocity in the sky is a finite number.
bool IsFinite(const Sky& sky);

} // namespace ufo
