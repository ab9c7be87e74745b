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

Box FootButton(const Gui& gui, float left, float top, float width)
{
    return Box::At(left, top, width, std::clamp(gui.FingerWidth(), 48.0F, kScreen.Height() - top));
}

std::string WithKey(const Gui& gui, TextId label, std::string_view key)
{
    return gui.IsForTouch() ? std::string(gui.Say(label))
                            : gui.Say(Text::WithKey, gui.Say(label), key);
}

bool BackButton(Gui& gui, float top)
{
    return gui.Button(FootButton(gui, 540, top, 200), gui.Say(Text::Back)) ||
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
    gui.Surface().Write(gui.Say(Text::OwnTitle), {640, 56},
                        Theme::kTitle.Sized(44).In(Theme::kGold));
    const TextStyle style = Theme::kBody.Sized(22).Aligned(Align::Centre);
    gui.Surface().Fill(
        Box::Around({640, 290}, {gui.Surface().Measure(gui.Say(Text::Tagline), style) + 48, 42}),
        Theme::kGlass, 21);
    gui.Surface().Write(gui.Say(Text::Tagline), {640, 290}, style);

    Column column{gui.IsForTouch() ? Box::At(450, 324, 380, 90) : Box::At(490, 340, 300, 52),
                  gui.IsForTouch() ? 8.0F : 14};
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

Page SettingsScreen(const ViewContext& view)
{
    constexpr int kPercentStep = 10;
    Gui& gui = view.gui;
    gui.Dim();
    // Rows that a finger can hit need two columns.
    const bool isWide = gui.IsForTouch();
    gui.Panel(isWide ? Box::At(20, 30, 1240, 690) : Box::At(290, 30, 700, 660));
    gui.Surface().Write(gui.Say(Text::Settings), {640, 76}, Theme::kTitle);

    Settings settings = view.app.Status().settings;
    Column column{isWide ? Box::At(40, 118, 590, 104) : Box::At(330, 118, 620, 56), 10};
    const auto toggle = [&](TextId label, bool& isOn) {
        if (gui.Stepper(column.Take(), gui.Say(label), gui.Say(isOn ? Text::On : Text::Off)) != 0)
            isOn = !isOn;
    };
    const auto percent = [&](TextId label, int& value, int least) {
        const int change = gui.Stepper(column.Take(), gui.Say(label), fmt::format("{}%", value));
        value = std::clamp(value + change * kPercentStep, least, 100);
    };
    percent(Text::Volume, settings.volumePercent, 0);
    int music = settings.MusicPercent();
    percent(Text::MusicVolume, music, 0);
    if (music != settings.MusicPercent())
    {
        settings.musicPercent = music;
        settings.isMusicChosen = true;
    }
    toggle(Text::Fullscreen, settings.isFullscreen);
    toggle(Text::Calm, settings.isCalm);
    if (isWide)
        column.next = Box::At(650, 118, 590, 104);
    if (gui.Stepper(column.Take(), gui.Say(Text::LanguageLabel), gui.Say(Text::LanguageName)) != 0)
        settings.language =
            settings.language == Language::English ? Language::Chinese : Language::English;

    percent(Text::SpeedAssist, settings.speedPercent, 50);
    toggle(Text::AimAssist, settings.hasAimHelp);
    gui.Surface().Write(gui.Say(Text::AssistHint), {640, 594},
                        Theme::kSmall.Aligned(Align::Centre));

    if (settings != view.app.Status().settings)
        view.app.ChangeSettings(settings);
    return BackButton(gui, 622) ? Page::Home : Page::Settings;
}

} // namespace ufo
