#include "engine/scene/Director.h"

#include <utility>

namespace ufo {

void Director::LoadScene(SceneBuilder builder)
{
    m_nextScene = std::move(builder);
}

void Director::EndFrame()
{
    if (!IsSceneChanging())
        return;
    const SceneBuilder build = std::exchange(m_nextScene, nullptr);
    // The old scene goes first, since both would claim the same singletons.
    m_scene.reset();
    m_scene = build();
    m_scene->LoadResources();
}

} // namespace ufo
