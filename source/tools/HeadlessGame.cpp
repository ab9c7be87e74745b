#include "tools/HeadlessGame.h"

#include <utility>

namespace ufo {

HeadlessGame::HeadlessGame(const GameSetup& setup, std::unique_ptr<IPlayer> player,
                           SpatialKind spatial)
    : m_runner(m_director, {.spatial = spatial})
{
    m_runner.Start(setup, std::move(player));
    m_director.EndFrame();
}

void HeadlessGame::RunTo(int tick)
{
    while (!Scene().IsOver() && Scene().View().state.tick < tick)
        m_runner.Tick();
}

} // namespace ufo
