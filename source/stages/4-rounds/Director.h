#pragma once
#include "Screen.h"
#include <memory>

/// All that the loop needs of a scene.
class ISceneController {
public:
    virtual ~ISceneController() = default;
    virtual void LoadResources() = 0;
    virtual void Update(float seconds) = 0;
    /// Runs once for each click, and once more to paint.
    virtual void OnGUI(Screen& screen) = 0;
};

/// Owns the scene that is being played.
class Director {
public:
    static Director& Instance() {
        static Director instance; // Built by the first call, and kept until the program ends.
        return instance;
    }

    /// The change waits for the next frame, since the scene that asks for it is still running.
    void LoadScene(std::unique_ptr<ISceneController> scene) { m_nextScene = std::move(scene); }

    ISceneController& BeginFrame() {
        if (m_nextScene != nullptr) {
            m_scene = std::move(m_nextScene); // This destroys the old scene, and all that it owns.
            m_scene->LoadResources();
        }
        return *m_scene;
    }

private:
    std::unique_ptr<ISceneController> m_scene;
    std::unique_ptr<ISceneController> m_nextScene;
};
