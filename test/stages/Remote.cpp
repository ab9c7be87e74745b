// Lets a test play a stage through a pipe. Each line in is one command, and each line out is what
// the stage then shows, as JSON.
#include "Player.h"

#include <exception>
#include <iomanip>
#include <iostream>
#include <string>

namespace {

void Obey(ufo::Player& player, const std::string& command)
{
    float x = 0;
    float y = 0;
    if (command == "display" && std::cin >> x)
        player.SetFramesASecond(static_cast<int>(x));
    else if (command == "wait" && std::cin >> x)
        player.Wait(x);
    else if (command == "click" && std::cin >> x >> y)
        player.Click(x, y);
    else if (command == "photograph")
        player.Photograph("photo.bmp");
    else
        player.NextFrame();
}

void Show(const ufo::Player& player)
{
    std::cout << "[[";
    for (const ufo::SeenSaucer& saucer : player.Saucers())
    {
        std::cout << (&saucer == player.Saucers().data() ? "[" : ",[") << saucer.x << ','
                  << saucer.y << ',' << saucer.size << ',' << saucer.colour << ']';
    }
    std::cout << "],[";
    for (const ufo::SeenText& seen : player.Texts())
    {
        std::cout << (&seen == player.Texts().data() ? "[" : ",[") << std::quoted(seen.text) << ','
                  << seen.x << ',' << seen.y << ']';
    }
    std::cout << "]]" << std::endl;
}

} // namespace

int main(int /*argc*/, char** argv)
{
    try
    {
        ufo::Player player(static_cast<unsigned>(std::stoi(argv[1])));
        Show(player);
        for (std::string command; std::cin >> command; Show(player))
            Obey(player, command);
    }
    catch (const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
