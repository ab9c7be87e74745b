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

struct Star final : PooledObject
{
    Box Bounds() const { return Box::Around(position, 15); }

    Vec2 position;
};

/// Completes in the basket, and expires below the screen.
class Fall final : public SSAction
{
public:
    Fall(Star& star, const Box& basket) : m_star(star), m_basket(basket) {}

private:
    void Update(float seconds) override
    {
        m_star.position.y += 300 * seconds;
        if (m_star.Bounds().Overlaps(m_basket))
            Finish();
        else if (m_star.position.y > kScreen.Height())
            Finish(SSActionEventType::Expired);
    }

    Star& m_star;
    const Box& m_basket;
};

class Catch final : public ISceneController, public IActionCallback
{
public:
    Catch(Gui& gui, const Keyboard& keys, unsigned seed)
        : m_gui(gui), m_keys(keys), m_seed(seed), m_random(seed)
    {}

    void LoadResources() override { m_basket = BasketAt(640); }

    void Tick() override
    {
        if (m_lives == 0)
            return;
        const auto way =
            static_cast<float>(m_keys.IsHeld(KeyCode::Right) - m_keys.IsHeld(KeyCode::Left));
        m_basket =
            BasketAt(std::clamp(m_basket.Centre().x + way * 1200 * kTickSeconds, 80.0F, 1200.0F));
        if (m_ticks++ % kTicksPerSecond == 0)
            DropStar();
        m_actions.UpdateActions(kTickSeconds);
    }

    void OnGUI() override
    {
        Canvas& canvas = m_gui.Surface();
        canvas.Fill(kScreen, Theme::kPanel, 0);
        canvas.Fill(m_basket, Theme::kPaper, 10);
        for (const auto& [id, star] : m_stars)
            canvas.Fill(star->Bounds(), Theme::kGold, 15);
        canvas.Write("Score " + std::to_string(m_score), {40, 40}, Theme::kHeading);
        canvas.Write("Lives " + std::to_string(m_lives), {40, 80}, Theme::kHeading);
        if (m_lives == 0 && m_gui.Button(Box::Around(kScreen.Centre(), {240, 56}), "Play again"))
        {
            // This scene is deleted before the next is built, so nothing of it may be captured.
            Director::Instance().LoadScene([&gui = m_gui, &keys = m_keys, seed = m_seed + 1] {
                return std::make_unique<Catch>(gui, keys, seed);
            });
        }
    }

private:
    static Box BasketAt(float x) { return Box::Around({x, 680}, {160, 20}); }

    void DropStar()
    {
        Star* free = m_pool.Spawn();
        Star& star = free != nullptr ? *free : m_pool.Grow(std::make_unique<Star>());
        star.position = {m_random.Between({200, 1080}), 0};
        const auto id = ObjectId(m_ticks);
        m_stars[id] = &star;
        m_actions.RunAction(id, std::make_unique<Fall>(star, m_basket), this);
    }

    void SSActionEvent(SSAction& source, SSActionEventType type) override
    {
        m_pool.Unspawn(*m_stars.extract(source.Target()).mapped());
        if (type == SSActionEventType::Completed)
            ++m_score;
        else
            --m_lives;
    }

    Gui& m_gui;
    const Keyboard& m_keys;
    unsigned m_seed;
    Random m_random;
    Box m_basket;
    int m_ticks = 0;
    int m_score = 0;
    int m_lives = 3;
    ObjectPool<Star> m_pool{"stars", {}};
    std::map<ObjectId, Star*> m_stars;
    SSActionManager m_actions;
};
