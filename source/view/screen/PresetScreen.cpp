#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "view/IAppAction.h"
#include "view/gui/Text.h"
#include "view/gui/ViewContext.h"
#include "view/screen/Screens.h"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ufo {

namespace {

constexpr std::size_t kRowsASheet = 6;

std::size_t SheetsFor(const std::vector<PresetEntry>& entries)
{
    return (entries.size() + kRowsASheet - 1) / kRowsASheet;
}

bool PresetRow(Gui& gui, const Box& row, const PresetEntry& entry)
{
    const Gui::Interaction interaction = gui.Interact(row);
    const bool isBroken = !entry.error.empty();
    Canvas& canvas = gui.Surface();
    canvas.Fill(row, Mix(Theme::kRaised, Theme::kPaper, interaction.isFocused ? 0.08F : 0),
                Theme::kWidgetRadius);
    if (interaction.isFocused)
        canvas.Outline(row.Grown(3), Theme::kPaper, Theme::kWidgetRadius + 3, 2);

    const float nameHeight = entry.fileName.empty() ? 34 : 24;
    WriteFitted(canvas, gui.Say(entry.name), row.min + Vec2{22, nameHeight},
                Theme::kHeading.In(isBroken ? Theme::kMuted : Theme::kGold), 200);
    WriteFitted(canvas, entry.fileName, row.min + Vec2{22, 50}, Theme::kSmall.Sized(14), 200);
    const std::string& text = isBroken ? entry.error : gui.Say(entry.description);
    const TextStyle style = Theme::kBody.Sized(17).In(isBroken ? Theme::kCoral : Theme::kPaper);
    const float width = isBroken ? 700 : 560;
    WriteParagraph(canvas, text,
                   Box::At(row.min.x + 240,
                           row.min.y + (canvas.Measure(text, style) > width ? 11.0F : 23.0F), width,
                           46),
                   style);
    if (entry.best)
    {
        canvas.Write(gui.Say(Text::Best), row.max - Vec2{22, 48},
                     Theme::kSmall.Sized(14).Aligned(Align::Right));
        WriteFitted(canvas, std::to_string(*entry.best) + (entry.isBestAssisted ? "*" : ""),
                    row.max - Vec2{22, 24}, Theme::kHeading.Sized(22).Aligned(Align::Right), 120);
    }
    return interaction.hasFired;
}

} // namespace

Page PresetScreen(const ViewContext& view, std::size_t& sheet)
{
    Gui& gui = view.gui;
    const AppStatus& status = view.app.Status();
    gui.Dim();
    gui.Panel(Box::At(130, 30, 1020, gui.IsForTouch() ? 690 : 660));
    // The sheets of the examples come after those of the games.
    const std::size_t gameSheets = SheetsFor(status.presets);
    if (sheet >= gameSheets + SheetsFor(status.examples))
        sheet = 0;
    const bool showsExamples = sheet >= gameSheets;
    const std::vector<PresetEntry>& entries = showsExamples ? status.examples : status.presets;
    const std::size_t firstSheet = showsExamples ? gameSheets : 0;
    const std::size_t first = (sheet - firstSheet) * kRowsASheet;
    gui.Surface().Write(gui.Say(showsExamples ? Text::Examples : Text::ChoosePreset), {640, 76},
                        Theme::kTitle);

    Column column{Box::At(160, 118, 960, 68), 9};
    std::optional<std::size_t> chosen;
    for (std::size_t i = first; i < std::min(entries.size(), first + kRowsASheet); ++i)
    {
        if (PresetRow(gui, column.Take(), entries[i]))
            chosen = i + (showsExamples ? status.presets.size() : 0);
    }
    const bool isDesktop = status.host == Host::Desktop;
    const TextId ownHint = isDesktop ? Text::OwnPresets : Text::OwnPresetsInPage;
    const TextId examplesHint = isDesktop ? Text::ExamplesHint : Text::ExamplesHintInPage;
    WriteFitted(gui.Surface(), gui.Say(showsExamples ? examplesHint : ownHint, status.presetFolder),
                {640, 595}, Theme::kSmall.Aligned(Align::Centre), 960);

    if (chosen)
        view.app.PlayPreset(*chosen);
    if (BackButton(gui, 622))
        return Page::Home;
    const std::size_t sheets = SheetsFor(entries);
    const std::size_t before = sheet;
    if (sheets > 1 && gui.Button(FootButton(gui, 920, 622, 200),
                                 gui.Say(Text::More, sheet - firstSheet + 1, sheets)))
        sheet = firstSheet + (sheet - firstSheet + 1) % sheets;
    if (!status.examples.empty() &&
        gui.Button(FootButton(gui, 160, 622, 240),
                   gui.Say(showsExamples ? Text::Games : Text::Examples)))
        sheet = showsExamples ? 0 : gameSheets;
    if (sheet != before)
        gui.ResetFocus();
    return Page::Presets;
}

} // namespace ufo
