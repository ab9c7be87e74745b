// Assignment 2: ../A2-hat-trick.md. 作业 2：../zh/A2-hat-trick.md。
#pragma once

#include "controller/GameContext.h"
#include "controller/rules/ScoreController.h"
#include "engine/scene/ILifeCycle.h"

namespace ufo {

/// Three enemies hit within two seconds are worth 50 points more.
class HatTrick final : public IUpdate
{
public:
    HatTrick(const GameContext& game, ScoreController& score) {}

    void Update(float seconds) override {}
};

} // namespace ufo
