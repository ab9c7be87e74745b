#include "engine/config/LocalText.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "model/Profile.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

#include <fmt/format.h>

#include <algorithm>

namespace ufo {

bool BackButton(Gui& gui, float top)
{
    return gui.Button(Box::At(540, top, 200, 48), gui.Say(Text::Back)) ||
           gui.TakeKey(KeyCode::Escape);
}

void QuitButton(const ViewContext& view, const Box& box)
{
    if (view.app.Status().host == Host::Desktop && view.gui.Button(box, view.gui.Say(Text::Quit)))
        view.app.Quit();
}

Page TitleScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    gui.Surface().DrawArt("logo", {{640, 165}, 660});
    const TextStyle style = Theme::kBody.Sized(22).Aligned(Align::Centre);
    gui.Surface().Fill(
        Box::Around({640, 290}, {gui.Surface().Measure(gui.Say(Text::Tagline), style) + 48, 42}),
        Theme::kGlass, 21);
    gui.Surface().Write(gui.Say(Text::Tagline), {640, 290}, style);

    Column column{Box::At(490, 340, 300, 52)};
    if (gui.Button(column.Take(), gui.Say(Text::Play), ButtonLook::Primary))
        view.app.PlayDefault();
    if (gui.Button(column.Take(), gui.Say(Text::ChoosePreset)))
    {
        view.app.RefreshPresets();
        return Page::Presets;
    }
    if (gui.Button(column.Take(), gui.Say(Text::HowToPlay)))
        return Page::HowToPlay;
    if (gui.Button(column.Take(), gui.Say(Text::Settings)))
        return Page::Settings;
    QuitButton(view, column.Take());
    return Page::Home;
}

Page PauseScreen(const ViewContext& view)
{
    Gui& gui = view.gui;
    gui.Dim();
    gui.Panel(Box::At(450, 100, 380, view.app.Status().host == Host::Desktop ? 520 : 456));
    gui.Surface().Write(gui.Say(Text::Paused), {640, 156}, Theme::kTitle);

    Column column{Box::At(490, 206, 300, 52)};
    if (gui.Button(column.Take(), gui.Say(Text::Resume), ButtonLook::Primary) ||
        gui.TakeKey(KeyCode::Escape) || gui.TakeKey(KeyCode::P))
        view.app.SetPaused(false);
    if (gui.Button(column.Take(), gui.Say(Text::Restart)) || gui.TakeKey(KeyCode::R))
        view.app.Restart();
    if (gui.Button(column.Take(), gui.Say(Text::HowToPlay)))
        return Page::HowToPlay;
    if (gui.Button(column.Take(), gui.Say(Text::Settings)))
        return Page::Settings;
    if (gui.Button(column.Take(), gui.Say(Text::Menu)))
        view.app.ShowMenu();
    QuitButton(view, column.Take());
    return Page::Home;
}

Page SettingsScreen(const ViewContext& view)
{
    constexpr int kVolumeStep = 10;
    Gui& gui = view.gui;
    gui.Dim();
    gui.Panel(Box::At(290, 120, 700, 480));
    gui.Surface().Write(gui.Say(Text::Settings), {640, 176}, Theme::kTitle);

    Settings settings = view.app.Status().settings;
    Column column{Box::At(330, 226, 620, 56)};
    const auto toggle = [&](TextId label, bool& isOn) {
        if (gui.Stepper(column.Take(), gui.Say(label), gui.Say(isOn ? Text::On : Text::Off)) != 0)
            isOn = !isOn;
    };
    const int louder = gui.Stepper(column.Take(), gui.Say(Text::Volume),
                                   fmt::format("{}%", settings.volumePercent));
    settings.volumePercent = std::clamp(settings.volumePercent + louder * kVolumeStep, 0, 100);
    toggle(Text::Fullscreen, settings.isFullscreen);
    toggle(Text::Calm, settings.isCalm);
    if (gui.Stepper(column.Take(), gui.Say(Text::LanguageLabel), gui.Say(Text::LanguageName)) != 0)
        settings.language =
            settings.language == Language::English ? Language::Chinese : Language::English;

    if (settings != view.app.Status().settings)
        view.app.ChangeSettings(settings);
    return BackButton(gui, 522) ? Page::Home : Page::Settings;
}

} // namespace ufo
