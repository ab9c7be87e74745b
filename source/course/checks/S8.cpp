// Checks stage 8: each round says how many trials it has.
#include "Check.h"
#include "Player.h"

#include <exception>
#include <fstream>

using namespace ufo;

namespace stage8 {

std::optional<Player> Begin()
{
    try
    {
        return Player();
    }
    catch (const std::exception& error)
    {
        Check::Note({"the game said:", "游戏报告："}, error.what());
        return std::nullopt;
    }
}

/// Begins a game of two rounds. Returns the error, if the file is refused.
std::string PlayWith(Player& player, int firstTrials, int secondTrials)
{
    {
        std::ofstream file("rules.yaml");
        file << "disks: { grey: { red: 99, green: 99, blue: 99, points: 10 } }\nrounds:\n";
        for (const int trials : {firstTrials, secondTrials})
        {
            file << "  - { disks: [grey], size: [99, 99], place: [200, 200], speed: [300, 300],\n"
                 << "      angle: [20, 20], count: [1, 1], flight: physics, trials: " << trials
                 << " }\n";
        }
    }
    try
    {
        player.LoseAndPlayAgain();
        return "";
    }
    catch (const std::exception& error)
    {
        Check::Note({"the game said:", "游戏报告："}, error.what());
        return error.what();
    }
}

/// Hits every disk of the round, and counts them.
int DisksInRound(Player& player, int round)
{
    int disks = 0;
    while (disks < 12 && player.NextSaucer() && player.Number("Round") == round)
        disks += player.ShootNextSaucer() ? 1 : 0;
    return disks;
}

} // namespace stage8

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace stage8;
    std::optional<Player> player = Begin();
    check.Claim(player && player->NextSaucer(),
                {"your rules.yaml starts a game", "你的 rules.yaml 能开始游戏"});
    const bool isRead = player && PlayWith(*player, 2, 3).empty();
    check.Claim(isRead, {"a round may have the key trials", "回合里可以写 trials 这个键"});
    check.Claim(isRead && DisksInRound(*player, 1) == 2,
                {"with trials: 2, the round has two", "写 trials: 2，这一回合就发射两次"});
    check.Claim(isRead && DisksInRound(*player, 2) == 3 && player->TextThatBegins("You win"),
                {"the next round has its own number", "下一回合用它自己的次数"});
    check.Claim(isRead && PlayWith(*player, 2, 0).starts_with("rules.yaml:6:"),
                {"trials: 0 is refused, at its line", "trials: 0 会被拒绝，并指出所在的行"});
}
