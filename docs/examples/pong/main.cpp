// Pong for two, on the engine alone. ../README.md says how to turn it into a game of your own.
#include "engine/action/CCDelay.h"
#include "engine/action/CCSequence.h"
#include "engine/action/SSActionManager.h"
#include "engine/config/Files.h"
#include "engine/config/SettingsFile.h"
#include "engine/gui/Theme.h"
#include "engine/physics/RigidBody.h"
#include "engine/platform/GameLoop.h"
#include "engine/pool/ObjectPool.h"

#include <iostream>
#include <random>

using namespace ufo;

constexpr Box kCourt = Box::At(0, 0, 32, 18); // In metres, with y upwards.

struct Rules
{
    int points = 5;
    int balls = 1;
    int seed = static_cast<int>(std::random_device()() % 1000000);
    float ballSpeed = 14;
    Colour ballColour = Theme::kGold;
    float paddleSpeed = 18;
    float paddleLength = 4;
};

/// Each key is declared once. The engine reads the file, and names any mistake at its line.
Rules ReadRules(const std::string& file)
{
    Rules rules;
    const Keys ball{{"speed", NumberField{&rules.ballSpeed, {5, 60}}},
                    {"color", ColourField{&rules.ballColour}}};
    const Keys paddle{{"speed", NumberField{&rules.paddleSpeed, {1, 60}}},
                      {"length", NumberField{&rules.paddleLength, {1, 12}}}};
    ReadSettings(Utf8Path(file), {{"points", NumberField{&rules.points, Whole(1, 99)}},
                                  {"balls", NumberField{&rules.balls, Whole(1, 9)}},
                                  {"seed", NumberField{&rules.seed, Whole(0, 999999)}},
                                  {"ball", GroupField{ball}},
                                  {"paddle", GroupField{paddle}}});
    return rules;
}

/// A pooled object. Its body is built once, and used for many serves.
struct Ball final : PooledObject
{
    explicit Ball(PhysicsWorld& physics) : body(physics, BodyType::Moving) {}
    void OnUnspawn() override { body.Disable(); }
    Vec2 Position() const { return body.State().pose.position; }

    RigidBody body;
};

/// An action. It serves a ball, keeps it moving, and ends when the ball has left the court.
class Rally final : public SSAction
{
public:
    Rally(Ball& ball, Vec2 velocity) : m_ball(ball), m_velocity(velocity) {}

private:
    void Start() override { m_ball.body.SetVelocity(m_velocity); }
    void Update(float /*seconds*/) override
    {
        // Bounces choose the way. A ball that they left slow, or steep, would never cross.
        const Vec2 now = m_ball.body.State().velocity;
        const float speed = std::abs(m_velocity.x);
        m_ball.body.SetVelocity({std::copysign(speed, now.x), std::clamp(now.y, -speed, speed)});
        if (!kCourt.Grown(1).Contains(m_ball.Position()))
            Finish();
    }

    Ball& m_ball;
    Vec2 m_velocity;
};

struct Player
{
    RigidBody paddle;
    KeyCode up;
    KeyCode down;
    int score = 0;
};

/// The scene: one match. To play again, it asks the Director for a new one.
class Match final : public ISceneController, public IActionCallback
{
public:
    Match(GameLoop& loop, const Rules& rules)
        : m_loop(loop), m_rules(rules), m_random(static_cast<unsigned>(rules.seed))
    {}

    static void Load(GameLoop& loop, const Rules& rules)
    {
        Director::Instance().LoadScene(
            [&loop, rules] { return std::make_unique<Match>(loop, rules); });
    }

    void LoadResources() override
    {
        const BodyShape wall{.bounce = 1, .rectangleMetres = Vec2{40, 2}, .friction = 0};
        m_floor.Enable(ObjectId::None, wall, {{{16, -1}}, {}});
        m_roof.Enable(ObjectId::None, wall, {{{16, 19}}, {}});
        // Friction lets a moving paddle drag the ball along.
        const BodyShape paddle{.bounce = 1, .rectangleMetres = PaddleSize(), .friction = 1};
        m_left.paddle.Enable(ObjectId::None, paddle, {{{1.5F, 9}}, {}});
        m_right.paddle.Enable(ObjectId::None, paddle, {{{30.5F, 9}}, {}});
        for (int i = 0; i < m_rules.balls; ++i)
            Serve(i % 2 == 0 ? 1 : -1);
    }

    void Tick() override
    {
        if (IsOver())
            return;
        Steer(m_left);
        Steer(m_right);
        m_physics.Step(kTickSeconds);
        m_actions.UpdateActions(kTickSeconds);
    }

    /// Runs once for each input event, and once more to paint.
    void OnGUI() override
    {
        Gui& gui = m_loop.Widgets();
        Canvas& canvas = gui.Surface();
        canvas.Fill(kScreen, Theme::kPanel, 0);
        canvas.Fill(Box::Around(kScreen.Centre(), {4, 720}), Theme::kRaised, 0);
        canvas.Write(std::to_string(m_left.score), {560, 60}, Theme::kTitle.Sized(64));
        canvas.Write(std::to_string(m_right.score), {720, 60}, Theme::kTitle.Sized(64));
        canvas.Write("W  S", {140, 690}, Theme::kSmall.Aligned(Align::Centre));
        canvas.Write("↑  ↓", {1140, 690}, Theme::kSmall.Aligned(Align::Centre));
        for (const Player* player : {&m_left, &m_right})
            Paint(player->paddle, PaddleSize(), Theme::kPaper);
        for (const auto& [id, ball] : m_balls)
            Paint(ball->body, {0.8F, 0.8F}, m_rules.ballColour);
        if (!IsOver())
            return;

        gui.Panel(Box::Around(kScreen.Centre(), {380, 220}));
        canvas.Write(m_left.score > m_right.score ? "Left wins" : "Right wins", {640, 315},
                     Theme::kTitle);
        if (gui.Button(Box::Around({640, 400}, {240, 56}), "Play again", ButtonLook::Primary))
            Load(m_loop, m_rules);
    }

private:
    void Serve(float direction)
    {
        Ball* free = m_pool.Spawn();
        Ball& ball = free != nullptr ? *free : m_pool.Grow(std::make_unique<Ball>(m_physics));
        const auto id = ObjectId(++m_serves);
        const int lane = m_serves % m_rules.balls + 1;
        const Vec2 spot{16, 18 * static_cast<float>(lane) / static_cast<float>(m_rules.balls + 1)};
        ball.body.Enable(id, {.radiusMetres = 0.4F, .bounce = 1}, {{spot}, {}});
        m_balls[id] = &ball;

        const Vec2 velocity = Vec2{direction, m_random.Between({-0.5F, 0.5F})} * m_rules.ballSpeed;
        m_actions.RunAction(id,
                            std::make_unique<CCSequence>(std::make_unique<CCDelay>(1.0F),
                                                         std::make_unique<Rally>(ball, velocity)),
                            this);
    }

    /// The callback: a rally is over.
    void SSActionEvent(SSAction& source, SSActionEventType /*type*/) override
    {
        Ball& ball = *m_balls.extract(source.Target()).mapped();
        const bool leftScores = ball.Position().x > kCourt.Centre().x;
        m_pool.Unspawn(ball);
        if (IsOver())
            return;
        ++(leftScores ? m_left : m_right).score;
        std::cout << m_left.score << " : " << m_right.score << std::endl;
        if (!IsOver())
            Serve(leftScores ? 1 : -1);
    }

    void Steer(Player& player) const
    {
        const Keyboard& keys = m_loop.HeldKeys();
        const float way = static_cast<float>(keys.IsHeld(player.up) - keys.IsHeld(player.down));
        const float y = player.paddle.State().pose.position.y;
        const float half = m_rules.paddleLength / 2;
        const float next =
            std::clamp(y + way * m_rules.paddleSpeed * kTickSeconds, half, kCourt.max.y - half);
        player.paddle.SetVelocity({0, (next - y) / kTickSeconds});
    }

    /// The screen is 1280 by 720, with y downwards.
    void Paint(const RigidBody& body, Vec2 sizeMetres, Colour colour) const
    {
        const float scale = kScreen.Width() / kCourt.Width();
        const Vec2 at = body.State().pose.position * scale;
        m_loop.Widgets().Surface().Fill(
            Box::Around({at.x, kScreen.Height() - at.y}, sizeMetres * scale), colour, 16);
    }

    Vec2 PaddleSize() const { return {0.6F, m_rules.paddleLength}; }
    bool IsOver() const { return std::max(m_left.score, m_right.score) >= m_rules.points; }

    // Members die from the bottom up, so the world outlives its bodies.
    GameLoop& m_loop;
    Rules m_rules;
    Random m_random;
    int m_serves = 0;
    PhysicsWorld m_physics{{0, 0}};
    RigidBody m_floor{m_physics, BodyType::Fixed};
    RigidBody m_roof{m_physics, BodyType::Fixed};
    Player m_left{{m_physics, BodyType::Kinematic}, KeyCode::W, KeyCode::S};
    Player m_right{{m_physics, BodyType::Kinematic}, KeyCode::Up, KeyCode::Down};
    ObjectPool<Ball> m_pool{"balls", {}};
    std::map<ObjectId, Ball*> m_balls;
    SSActionManager m_actions;
};

int main(int argc, char** argv)
{
    try
    {
        const Rules rules = ReadRules(argc > 1 ? argv[1] : GAME_FOLDER "/settings.yaml");
        GameLoop loop({.window = {"Pong"}, .artFolder = Utf8Path(GAME_FOLDER)});
        Match::Load(loop, rules);
        loop.Run();
    }
    catch (const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
