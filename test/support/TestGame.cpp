#include "support/TestGame.h"

#include "model/extras/ExtrasState.h"
#include "model/extras/Hand.h"
#include "model/object/Components.h"
#include "model/preset/Launch.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <utility>

namespace ufo {

TestGame::TestGame(const Preset& preset, Seed seed, std::unique_ptr<IPlayer> player,
                   SpatialKind spatial)
    : m_game({preset, seed}, std::move(player), spatial)
{
    m_game.Runner().SetObservers({this});
}

void TestGame::Play(const std::string& card, Vec2 point)
{
    const auto cards = Extras().hand.Cards();
    const auto found = std::ranges::find(cards, card, [this](const HeldCard& held) {
        return Scene().View().preset.cards[held.kind].id;
    });
    if (found == cards.end())
        throw std::logic_error("no " + card + " in the hand");
    Scene().PlayCard(static_cast<std::size_t>(found - cards.begin()), Aim::At(point));
}

const GameObject& TestGame::Place(const std::string& kind, Vec2 position, Vec2 velocity)
{
    if (State().tick == 0)
        Tick();
    const std::vector<DiskKind>& kinds = Scene().View().preset.disks;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(kinds, kind, &DiskKind::id) - kinds.begin());
    const Launch launch{
        index, kinds.at(index).sizeMetres.min, {position}, Length(velocity), DegreesOf(velocity)};
    const_cast<GameState&>(State()).pending.push_back({launch, 0});
    Tick();
    if (!State().pending.empty())
        throw std::logic_error("there is no room for the " + kind);
    return *Disks().back();
}

std::vector<const GameObject*> TestGame::Disks()
{
    std::vector<const GameObject*> disks;
    for (const GameObject* object : Scene().View().sky.Objects())
    {
        if (object->IsTarget())
            disks.push_back(object);
    }
    return disks;
}

std::string Gallery(const std::string& disks, const std::string& round, const std::string& rest)
{
    return fmt::format(R"(
world: {{ gravity: 0 }}
disks:
  anchor: {{ color: white, size: 0.5, lifetime: 3600 }}
  plain: {{ color: red, points: 10, lifetime: 3600 }}
  {}
launchers:
  corner: {{ x: 0.02, y: 0.97, angle: 0 }}
rounds:
  - {{ speed: 0, delay: 0, disks: [anchor], {} }}
{})",
                       disks, round, rest);
}

bool IsFinite(const Sky& sky)
{
    return std::ranges::all_of(sky.Objects(), [](const GameObject* object) {
        const Motion motion = object->motion.value_or(Motion{});
        const Vec2 sum = object->Position() + motion.velocity;
        return std::isfinite(sum.x + sum.y + object->transform.current.degrees +
                             motion.spinDegrees);
    });
}

} // namespace ufo
