#pragma once

#include "controller/card/CardEffect.h"
#include "controller/extras/ExtrasContext.h"
#include "controller/flight/IFlight.h"
#include "controller/rules/DamageController.h"
#include "engine/NonCopyable.h"
#include "engine/action/SSActionManager.h"
#include "engine/mail/IReceiver.h"
#include "engine/mail/Subscription.h"
#include "engine/math/Vec2.h"
#include "engine/scene/ILifeCycle.h"
#include "model/game/Events.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace ufo {

/// Deals a hand when a round starts, plays cards from it, and offers a draft when the round ends,
/// and then any routes. Effects run on unscaled time, so a card that freezes the world still runs
/// out.
class CardController final : public IUpdate,
                             public IReceiver<RoundStarted>,
                             public IReceiver<RoundEnded>,
                             NonCopyable
{
public:
    CardController(const ExtrasContext& game, IFlight& flight, DamageController& damage);

    void Play(std::size_t slot, Vec2 point);
    void Draft(std::optional<std::size_t> offer);

    /// The round's energy comes with its letter, and the last round's is gone before that.
    void OnRoundStart() { m_game.extras.energy = 0; }
    void Update(float seconds) override;
    void Receive(const RoundStarted& event) override;
    void Receive(const RoundEnded& event) override;

    /// For a timed effect that a step has started. It is in force from the next update.
    void RunEffect(std::unique_ptr<SSAction> effect, ObjectId target = ObjectId::None,
                   IActionCallback* callback = nullptr)
    {
        m_effects.RunAction(target, std::move(effect), callback);
    }

    StepTools& Tools() { return m_tools; }
    const SSActionManager& Effects() const { return m_effects; }

private:
    bool IsEnemyInSight() const;
    void RunEffects(float seconds);
    const std::vector<Pick>& Rewards() const;
    void MakeOffers(int round);
    void OfferRoutes();
    void ChooseRoute(std::size_t offer);

    ExtrasContext m_game;
    StepTools m_tools;
    SSActionManager m_effects;
    std::vector<Pick> m_unoffered;
    Subscription m_roundStarted;
    Subscription m_roundEnded;
};

} // namespace ufo
