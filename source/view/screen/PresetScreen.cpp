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

namespace ufo {

namespace {

constexpr std::size_t kRowsASheet = 6;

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
        WriteFitted(canvas, std::to_string(*entry.best), row.max - Vec2{22, 24},
                    Theme::kHeading.Sized(22).Aligned(Align::Right), 120);
    }
    return interaction.hasFired;
}

} // namespace

Page PresetScreen(const ViewContext& view, std::size_t& sheet)
{
    Gui& gui = view.gui;
    const AppStatus& status = view.app.Status();
    gui.Dim();
    gui.Panel(Box::At(130, 30, 1020, 660));
    gui.Surface().Write(gui.Say(Text::ChoosePreset), {640, 76}, Theme::kTitle);

    const std::size_t sheets = (status.presets.size() + kRowsASheet - 1) / kRowsASheet;
    if (sheet >= sheets)
        sheet = 0;
    Column column{Box::At(160, 118, 960, 68), 9};
    std::optional<std::size_t> chosen;
    for (std::size_t i = sheet * kRowsASheet;
         i < std::min(status.presets.size(), (sheet + 1) * kRowsASheet); ++i)
    {
        if (PresetRow(gui, column.Take(), status.presets[i]))
            chosen = i;
    }
    WriteFitted(gui.Surface(), gui.Say(Text::OwnPresets, status.presetFolder), {640, 595},
                Theme::kSmall.Aligned(Align::Centre), 960);

    if (chosen)
        view.app.PlayPreset(*chosen);
    if (BackButton(gui, 622))
        return Page::Home;
    if (sheets > 1 &&
        gui.Button(Box::At(920, 622, 200, 48), gui.Say(Text::More, sheet + 1, sheets)))
    {
        ++sheet;
        gui.ResetFocus();
    }
    return Page::Presets;
}

} // namespace ufo
