// Checks HatTrick.h.
#include "Check.h"
#include "Setup.h"
#include "controller/rules/ScoreController.h"
#include "engine/scene/LifeCycleMgr.h"

#include <initializer_list>
#include <memory>

namespace ufo {
std::unique_ptr<ILifeCycle> MakeStudentRule(const GameContext& game, ScoreController& score);
}

using namespace ufo;

namespace assignment2 {

/// The rule, in a scene where nothing happens but what the check posts.
struct Bench
{
    Bench()
    {
        lifeCycle.Add(mail, 10);
        lifeCycle.Add(*rule, 45);
    }

    void Send(const GameEvent& event)
    {
        mail.Post(event);
        Wait(1);
    }

    void Wait(int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick, ++state.tick)
        {
            lifeCycle.Tick(kTickSeconds);
            state.worldSeconds += kTickSeconds * state.modifiers.timeScale;
        }
    }

    /// Hits an enemy after each of those waits, and returns the score.
    std::int64_t HitAfter(std::initializer_list<int> waits)
    {
        for (const int ticks : waits)
        {
            Wait(ticks);
            spot = spot + Vec2{1, 2};
            Send(DiskHit{.kind = kEnemy, .disk = {spot, 1}, .blow = {}, .points = {}});
        }
        return state.score;
    }

    std::vector<PointsAwarded> Awards() const
    {
        std::vector<PointsAwarded> awards;
        for (std::size_t serial = 0; serial < mail.PostedCount(); ++serial)
        {
            if (const auto* award = std::get_if<PointsAwarded>(&mail.At(serial).event))
                awards.push_back(*award);
        }
        return awards;
    }

    static constexpr std::size_t kFriend = 0;
    static constexpr std::size_t kEnemy = 1;

    GameSetup setup =
        SetupOf("disks: { blimp: { color: blue, friendly: true }, red: { color: red } }\n"
                "launchers: { left: { x: 0, y: 0.3, angle: 35 } }\n"
                "rounds: [{ speed: 12 }]\n");
    GameState state{setup};
    Sky sky{setup.preset.world.Bounds(), kDefaultSpatial};
    Mail mail;
    GameContext game{setup.preset, state, sky, mail};
    ScoreController score{game};
    std::unique_ptr<ILifeCycle> rule = MakeStudentRule(game, score);
    LifeCycleMgr lifeCycle;
    Vec2 spot;
};

bool IsAnnounced()
{
    Bench bench;
    bench.HitAfter({0, 10, 10});
    const std::vector<PointsAwarded> awards = bench.Awards();
    return awards.size() == 1 && awards[0].points == 50 && awards[0].point == bench.spot;
}

/// The scores after two hits, the event and one hit, and then after two more.
std::pair<std::int64_t, std::int64_t> ScoresAround(const GameEvent& event)
{
    Bench bench;
    bench.HitAfter({0, 0});
    bench.Send(event);
    const std::int64_t first = bench.HitAfter({0});
    return {first, bench.HitAfter({0, 0})};
}

bool IsBrokenBy(const GameEvent& event)
{
    const auto [first, second] = ScoresAround(event);
    return first == 0 && second == 50;
}

bool FollowsSlowTime()
{
    Bench bench;
    bench.state.modifiers.timeScale = 0.5F;
    return bench.HitAfter({0, 100, 100}) == 50 && bench.HitAfter({0, 130, 130}) == 50;
}

bool Unsubscribes()
{
    Bench bench;
    bench.HitAfter({0});
    const bool hasWorked = bench.mail.At(0).receiverCount > 0;
    bench.lifeCycle.Remove(*bench.rule);
    bench.rule.reset();
    bench.Send(DiskHit{});
    return hasWorked && bench.mail.At(bench.mail.PostedCount() - 1).receiverCount == 0;
}

} // namespace assignment2

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace assignment2;
    check.Claim(Bench().HitAfter({0, 55, 55}) == 50 && Bench().HitAfter({0, 10}) == 0,
                {"three hits within 2 s earn 50, and two earn nothing",
                 "2 秒内命中三个得 50 分，只命中两个不得分"});
    check.Claim(
        Bench().HitAfter({0, 65, 65}) == 0,
        {"three hits that span more than 2 s earn nothing", "三次命中前后超过 2 秒，不得分"});
    check.Claim(Bench().HitAfter({0, 90, 50, 30}) == 50,
                {"when the first hit grows too old, the second still counts",
                 "第一次命中过期后，第二次仍然算数"});
    check.Claim(Bench().HitAfter({0, 0, 0, 0, 0}) == 50 &&
                    Bench().HitAfter({0, 0, 0, 0, 0, 0}) == 100,
                {"a hit counts in one hat trick only", "一次命中只能算进一个帽子戏法"});
    check.Claim(IsAnnounced(), {"it posts PointsAwarded, at the third disk",
                                "在第三个飞碟的位置发出 PointsAwarded"});
    check.Claim(IsBrokenBy(DiskHit{.kind = Bench::kFriend, .disk = {}, .blow = {}, .points = {}}),
                {"hitting a friend forgets the hits so far", "击中友方后，之前的命中作废"});
    check.Claim(IsBrokenBy(RoundStarted{2}) && ScoresAround(ShotMissed{}).first == 50,
                {"a new round forgets the hits so far, and a miss does not",
                 "新一轮开始时，之前的命中作废；打空不影响"});
    check.Claim(FollowsSlowTime(), {"the 2 s are the world's, and last longer under Slow Time",
                                    "这 2 秒按游戏世界的时间计算，减速时会变长"});
    check.Claim(Unsubscribes(), {"it gets letters for as long as it lives, and no longer",
                                 "规则存在时能收到消息，销毁后不再收到"});
}
