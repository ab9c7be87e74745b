// The check for lesson 2. Your change goes in source/view/field/GameScreen.cpp.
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
    SoundBank speaker(silence);
    ObjectPoolManager pools;
    const Strings strings;
    Gui gui(canvas, strings);
    GameScreen screen(pools, speaker);
    screen.Advance(game.Scene().View(), manager, 0);

    Notebook notebook;
    const InputEvent event{kind, {640, 200}};
    gui.BeginPass(&event, {});
    screen.HandleInput({gui, manager, notebook, game.Scene().View()});
    return {notebook.calls, !gui.IsPending(kind)};
}

int main()
{
    using enum InputEvent::Kind;
    Check check;
    check.That(ReactionTo(RightPress).calls == "PlayCard 0;", "a right click plays slot 0, once");
    check.That(ReactionTo(RightPress).isConsumed, "the right click is consumed");
    check.That(ReactionTo(Press).calls == "GetHit;", "a left click only shoots");
    check.That(ReactionTo(Move).calls.empty(), "moving the pointer asks for nothing");
    return check.Verdict();
}
