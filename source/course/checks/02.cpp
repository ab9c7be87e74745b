// Checks GameScreen.cpp.
#include "Check.h"
#include "Setup.h"
#include "app/GameManager.h"
#include "engine/gui/BlindCanvas.h"
#include "engine/platform/SdlAudioSource.h"
#include "tools/HeadlessGame.h"
#include "view/SoundBank.h"
#include "view/field/GameScreen.h"

#include <cstdlib>
#include <string>

using namespace ufo;

namespace lesson2 {

/// Stands where the controller would, and writes down what the view asks for.
struct Notebook final : IUserAction
{
    void GetHit(const Aim&) override { calls += "GetHit;"; }
    void PlayCard(std::size_t slot, const Aim&) override
    {
        calls += "PlayCard " + std::to_string(slot) + ";";
    }
    void Draft(std::optional<std::size_t>) override { calls += "Draft;"; }

    std::string calls;
};

struct Reaction
{
    std::string calls;
    bool isConsumed = false;
};

Reaction ReactionTo(InputEvent::Kind kind)
{
    HeadlessGame game(SetupOf("extends: lesson"), nullptr);
    game.RunTo(5);
    GameManager manager(game.Runner(), std::getenv("XDG_DATA_HOME"), {}, {});
    BlindCanvas canvas;
    SdlAudioSource silence;
    SoundBank sounds(silence);
    ObjectPoolManager pools;
    const Strings strings;
    Gui gui(canvas, strings);
    GameScreen screen(pools, sounds);
    screen.Advance(game.Scene().View(), manager, 0);

    Notebook notebook;
    const InputEvent event{kind, {640, 200}};
    gui.BeginPass(&event);
    screen.HandleInput({gui, manager, notebook, game.Scene().View()});
    return {notebook.calls, !gui.IsPending(kind)};
}

} // namespace lesson2

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace lesson2;
    using enum InputEvent::Kind;
    check.Claim(ReactionTo(RightPress).calls == "PlayCard 0;",
                {"a right click plays slot 0, once", "右键打出第 0 张牌，且只打一次"});
    check.Claim(ReactionTo(RightPress).isConsumed,
                {"the right click is consumed", "右键事件被消耗掉"});
    check.Claim(ReactionTo(Press).calls == "GetHit;", {"a left click only shoots", "左键只会射击"});
    check.Claim(ReactionTo(Move).calls.empty(),
                {"moving the pointer asks for nothing", "移动鼠标不发出任何请求"});
}
