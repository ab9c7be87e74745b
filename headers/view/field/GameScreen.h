#pragma once

#include "engine/NonCopyable.h"
#include "engine/ObjectId.h"
#include "engine/action/SSActionManager.h"
#include "engine/pool/ObjectPoolManager.h"
#include "model/game/ReadOnlyScene.h"
#include "view/IAppAction.h"
#include "view/SoundBank.h"
#include "view/field/Camera.h"
#include "view/field/Fireworks.h"
#include "view/field/SoundCues.h"
#include "view/gui/ViewContext.h"
#include "view/hand/HandCardManager.h"
#include "view/hand/HandInput.h"

#include <cstddef>
#include <cstdint>

namespace ufo {

/// The game itself on the screen: backdrop, hand, disks, fireworks and HUD, and the input that
/// goes to them. Between frames it keeps ornaments and ids, and nothing of the scene.
class GameScreen : NonCopyable
{
public:
    GameScreen(ObjectPoolManager& pools, SoundBank& sounds)
        : m_fireworks(pools), m_sounds(sounds), m_cards(pools)
    {}

    /// Reads what is new in the journal, and moves the ornaments on by real time.
    void Advance(const ReadOnlyScene& scene, const IAppAction& app, float seconds);
    void HandleInput(const ViewContext& view);
    void Paint(const ViewContext& view);

    /// As the last frame was drawn.
    const Camera& DrawnCamera() const { return m_camera; }
    /// Whether the game should stand still for now: after a big hit, or while a card is read.
    bool IsHolding(const ReadOnlyScene& scene) const
    {
        return m_holdSeconds > 0 || m_hand.IsBeingRead(scene);
    }
    bool IsMoving() const
    {
        return m_cards.IsMoving() || m_hand.IsRefusing() || m_actions.RemainActionCount() > 0;
    }

private:
    void BeginScene(const ReadOnlyScene& scene);
    void ReadJournal(const ReadOnlyScene& scene, const IAppAction& app);
    /// Where a shot goes with the aim assist: to an enemy that it would narrowly miss.
    Vec2 Helped(const ReadOnlyScene& scene, Vec2 pointer) const;
    void Retarget(ObjectId tween, float& value, float goal, float seconds);

    Fireworks m_fireworks;
    SoundCues m_sounds;
    HandCardManager m_cards;
    HandInput m_hand{m_cards};
    SSActionManager m_actions;
    Camera m_camera;

    int m_sceneNumber = 0;
    std::size_t m_nextLetter = 0;
    int m_lastTick = 0;
    int m_round = 0;
    std::int64_t m_score = 0;
    float m_scoreLag = 0; ///< How far the score on the HUD is behind the true one.
    float m_daytime = 0;
    float m_cloudSeconds = 0;
    float m_holdSeconds = 0;
};

} // namespace ufo
