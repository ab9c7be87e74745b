#include "controller/ReplayPlayer.h"

#include "model/game/GameState.h"

#include <optional>
#include <vector>

namespace ufo {

void ReplayPlayer::Act(IUserAction& action, const ReadOnlyScene& scene)
{
    if (scene.state.phase == GamePhase::Over)
        return;
    const std::vector<Command>& commands = m_recording.commands;
    while (m_issuedCount < commands.size() && commands[m_issuedCount].tick <= scene.state.tick)
    {
        const Command& command = commands[m_issuedCount++];
        const auto slot = static_cast<std::size_t>(command.slot);
        switch (command.kind)
        {
        case CommandKind::Shoot: action.GetHit(command.aim); break;
        case CommandKind::Play: action.PlayCard(slot, command.aim); break;
        case CommandKind::Draft: action.Draft(slot); break;
        case CommandKind::Skip: action.Draft(std::nullopt); break;
        }
    }
}

} // namespace ufo
