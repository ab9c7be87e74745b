// One tick of a tiny game, told by plain calls and then by letters. Who hears what, and when?
#include "engine/mail/PostOffice.h"

#include <array>
#include <functional>
#include <iostream>
#include <variant>
#include <vector>

using namespace ufo;

struct Hit
{
    int disk = 0;
    int points = 0;
};

using Tell = std::function<void(const Hit&)>;
using Places = std::array<int, 3>;

/// Disk 1 is a bomb, which takes disk 2 with it.
struct Bomb final : IReceiver<Hit>
{
    void Receive(const Hit& hit) override
    {
        if (hit.disk == 1)
            tell({2, 100});
    }

    Tell tell;
};

/// The second hit of a streak counts twice. It also looks at where the disks are.
struct Scorer final : IReceiver<Hit>
{
    void Receive(const Hit& hit) override
    {
        score += hit.points * ++streak;
        std::cout << "  hears of #" << hit.disk << ", sees disks at " << places[0] << ' '
                  << places[1] << ' ' << places[2] << ", score " << score << '\n';
    }

    Places places{};
    int streak = 0;
    int score = 0;
};

/// Each disk moves by one. Disk 1 is hit as it moves.
void MoveDisks(Places& places, const Tell& tell)
{
    for (std::size_t disk = 0; disk < places.size(); ++disk)
    {
        ++places[disk];
        if (disk == 1)
            tell({1, 10});
    }
}

void Play(bool usesLetters, bool isBombFirst)
{
    std::cout << (usesLetters ? "Letters, " : "Calls, ")
              << (isBombFirst ? "the bomb" : "the scorer") << " listening first:\n";
    Bomb bomb;
    Scorer scorer;
    std::vector<IReceiver<Hit>*> receivers{&bomb, &scorer};
    if (!isBombFirst)
        std::swap(receivers[0], receivers[1]);

    PostOffice<std::variant<Hit>> mail;
    const Subscription first = mail.Subscribe<Hit>(*receivers[0]);
    const Subscription second = mail.Subscribe<Hit>(*receivers[1]);
    const Tell post = [&mail](const Hit& hit) { mail.Post(hit); };
    const Tell call = [&receivers](const Hit& hit) {
        for (IReceiver<Hit>* receiver : receivers)
            receiver->Receive(hit);
    };
    bomb.tell = usesLetters ? post : call;

    MoveDisks(scorer.places, bomb.tell);
    mail.PreTick(); // The next tick begins.
    mail.PreTick(); // And the one after it.
}

int main()
{
    for (const bool usesLetters : {false, true})
    {
        Play(usesLetters, false);
        Play(usesLetters, true);
    }
}
