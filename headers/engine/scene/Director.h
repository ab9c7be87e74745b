#pragma once

#include "engine/scene/ISceneController.h"
#include "engine/scene/Singleton.h"

#include <functional>
#include <memory>
#include <stdexcept>

namespace ufo {

/// Owns the current scene, and replaces it only at one safe point of a frame: a button that asks
/// for a new scene is itself being run by the old one.
class Director final : public Singleton<Director>
{
public:
    using SceneBuilder = std::function<std::unique_ptr<ISceneController>()>;

    /// Asks for a change of scene at the next EndFrame. The last request of a frame wins.
    void LoadScene(SceneBuilder builder);
    void EndFrame();

    bool IsSceneChanging() const { return m_nextScene != nullptr; }
    /// Throws before the first scene is loaded.
    ISceneController& CurrentScene()
    {
        if (m_scene == nullptr)
            throw std::logic_error("no scene is loaded");
        return *m_scene;
    }

private:
    std::unique_ptr<ISceneController> m_scene;
    SceneBuilder m_nextScene;
};

} // namespace ufo
