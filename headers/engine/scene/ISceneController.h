#pragma once

namespace ufo {

/// What the Director needs from a scene.
class ISceneController
{
public:
    virtual ~ISceneController() = default;

    /// Called once, when the scene is built and before its first tick.
    virtual void LoadResources() = 0;
    /// Advances the scene by one fixed step.
    virtual void Tick() = 0;
    /// Runs the scene's view once: to handle one input event, or to paint.
    virtual void OnGUI() = 0;
};

} // namespace ufo
