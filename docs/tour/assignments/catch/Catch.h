// Assignment 3: ../../A3-catch.md. 作业 3：../../zh/A3-catch.md。
#pragma once

#include "engine/action/SSActionManager.h"
#include "engine/gui/Gui.h"
#include "engine/gui/Keyboard.h"
#include "engine/gui/Theme.h"
#include "engine/math/Random.h"
#include "engine/pool/ObjectPool.h"
#include "engine/scene/Director.h"
#include "engine/scene/TickAccumulator.h"

#include <algorithm>
#include <map>
#include <memory>
#include <string>

using namespace ufo;

/// The scene: one game of catching stars.
class Catch final : public ISceneController
{
public:
    Catch(Gui& gui, const Keyboard& keys, unsigned seed) : m_gui(gui) {}

    void LoadResources() override {}

    void Tick() override {}

    void OnGUI() override
    {
        Canvas& canvas = m_gui.Surface();
        canvas.Fill(kScreen, Theme::kPanel, 0);
        canvas.Fill(Box::Around({640, 680}, {160, 20}), Theme::kPaper, 10);
    }

private:
    Gui& m_gui;
};
