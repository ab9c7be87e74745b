#include "engine/gui/Gui.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "model/extras/ExtrasState.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"
#include "view/screen/Screens.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <vector>

namespace ufo {

namespace {

/// Cards in a block 340 wide, and smaller if there are many.
void PaintSpread(Gui& gui, const Preset& preset, std::span<const std::size_t> cards, float left)
{
    const std::size_t columns = cards.size() > 12 ? 4 : cards.size() > 6 ? 3 : 2;
    const float scale = 2 / static_cast<float>(columns);
    const Vec2 pitch = (kCardSize + Vec2{16, 14}) * scale;
    const std::size_t shown = std::min<std::size_t>(cards.size(), 24);
    const std::size_t rows = (shown + columns - 1) / columns;
    for (std::size_t i = 0; i < shown; ++i)
    {
        const std::size_t row = i / columns;
        const Pose pose{
            {left + pitch.x * (static_cast<float>(i % columns) + 0.5F),
             353 + pitch.y * (static_cast<float>(row + 1) - static_cast<float>(rows) / 2)},
            0,
            scale};
        PaintCard(gui, preset.cards[cards[i]], pose, pose, {});
    }
}

/// The hand on one side, and the route and the relics on the other.
void PaintCardsToRead(Gui& gui, const ReadOnlyScene& scene)
{
    std::vector<std::size_t> held;
    for (const HeldCard& card : scene.extras.hand.Cards())
        held.push_back(card.kind);
    PaintSpread(gui, scene.preset, held, 110);
    const auto relics = scene.extras.hand.Relics();
    std::vector<std::size_t> lasting(relics.begin(), relics.end());
    if (scene.extras.route)
        lasting.insert(lasting.begin(), *scene.extras.route);
    PaintSpread(gui, scene.preset, lasting, 838);
}

Page Leave(const ViewContext& view, Page asked)
{
    if (asked == Page::AskRestart)
        view.app.Restart();
    else if (asked == Page::AskMenu)
        view.app.ShowMenu();
    else
        view.app.Quit();
    return Page::Home;
}

/// Resume, Restart, How to play, Settings and Menu. For a finger, Resume stands alone, and the two
/// that end the run are furthest from it.
std::array<Box, 5> ButtonBoxes(const Gui& gui)
{
    Column column{Box::At(490, 206, 300, 52)};
    if (!gui.IsForTouch())
        return {column.Take(), column.Take(), column.Take(), column.Take(), column.Take()};
    const float height = std::clamp(gui.FingerWidth(), 100.0F, 160.0F);
    const auto at = [height](float left, float row, float width) {
        return Box::At(left, 400 + (row - 1.5F) * (height + 24), width, height);
    };
    return {at(466, 0, 348), at(466, 2, 166), at(466, 1, 166), at(648, 1, 166), at(648, 2, 166)};
}

Page AskOrLeave(const ViewContext& view, Page ask)
{
    const bool isAtStake =
        view.app.Status().mode == AppMode::Playing && view.scene.state.HasBegun();
    return isAtStake ? ask : Leave(view, ask);
}

} // namespace

Page PauseScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    gui.Dim();
    const auto [resume, restart, help, settings, menu] = ButtonBoxes(gui);
    const bool canQuit = view.app.Status().host == Host::Desktop;
    const bool isReplay = view.app.Status().mode == AppMode::Replaying;
    const Box quit = Box::At(490, menu.max.y + 14, 300, 52);
    gui.Panel({{450, resume.min.y - 106}, {830, (canQuit ? quit : menu).max.y + 32}});
    WriteFitted(gui.Surface(), gui.Say(isReplay ? Text::ReplayPaused : Text::Paused),
                {640, resume.min.y - 50}, Theme::kTitle, 350);
    PaintCardsToRead(gui, view.scene);

    if (gui.Button(resume, gui.Say(Text::Resume), ButtonLook::Primary) ||
        gui.TakeKey(KeyCode::Escape) || gui.TakeKey(KeyCode::P))
        view.app.SetPaused(false);
    if (gui.TakeKey(KeyCode::R))
        view.app.Restart();
    if (gui.Button(restart, WithKey(gui, isReplay ? Text::WatchAgain : Text::Restart, "R")))
        return AskOrLeave(view, Page::AskRestart);
    if (gui.Button(help, gui.Say(Text::HowToPlay)))
        return Page::HowToPlay;
    if (gui.Button(settings, gui.Say(Text::Settings)))
        return Page::Settings;
    if (gui.Button(menu, gui.Say(Text::Menu)))
        return AskOrLeave(view, Page::AskMenu);
    if (canQuit && gui.Button(quit, gui.Say(Text::Quit)))
        return AskOrLeave(view, Page::AskQuit);
    return Page::Home;
}

Page AskScreen(const ViewContext& view, Page page)
{
    Gui& gui = view.gui;
    gui.Dim();
    const float height = std::max(60.0F, gui.FingerWidth());
    gui.Panel(Box::At(360, 210, 560, 210 + height));
    gui.Surface().Write(gui.Say(Text::EndRun), {640, 272}, Theme::kTitle);
    gui.Surface().Write(gui.Say(Text::EndRunHint, view.scene.state.round.number), {640, 332},
                        Theme::kBody.Aligned(Align::Centre));
    if (gui.Button(Box::At(390, 388, 240, height), gui.Say(Text::KeepRun), ButtonLook::Primary) ||
        gui.TakeKey(KeyCode::Escape))
        return Page::Home;
    return gui.Button(Box::At(650, 388, 240, height), gui.Say(Text::EndIt)) ? Leave(view, page)
                                                                            : page;
}

} // namespace ufo
