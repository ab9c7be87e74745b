#include "engine/config/Diagnostic.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/game/GameState.h"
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

TextId WordingOf(Notice::Kind kind)
{
    switch (kind)
    {
    case Notice::Kind::Reloaded: break;
    case Notice::Kind::ProfileDamaged: return Text::ProfileDamaged;
    case Notice::Kind::ProfileNewer: return Text::ProfileNewer;
    case Notice::Kind::NotSaved: return Text::NotSaved;
    case Notice::Kind::Diverged: return Text::Diverged;
    case Notice::Kind::Recorded: return Text::Recorded;
    case Notice::Kind::Copied: return Text::Copied;
    }
    return Text::Reloaded;
}

/// Whether the error is the one that stopped the game, and not one of a file that was saved since.
bool IsFault(const ViewContext& view)
{
    const auto& fault = view.scene.state.fault;
    return fault && fault->cause == view.app.Status().errors.front().cause;
}

void ErrorPanel(const ViewContext& view, float top)
{
    constexpr std::size_t kMostShown = 3;
    constexpr float kRowHeight = 76;
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    const Diagnostics& errors = view.app.Status().errors;
    const std::size_t shown = std::min(errors.size(), kMostShown);
    const Box panel = Box::At(190, top, 900, 62 + kRowHeight * static_cast<float>(shown));
    gui.Panel(panel);
    canvas.Outline(panel, Theme::kCoral, Theme::kPanelRadius, 2);
    const TextId heading =
        view.app.Status().mode == AppMode::Menu ? Text::PresetErrors : Text::PresetErrorsInGame;
    WriteFitted(canvas, gui.Say(IsFault(view) ? Text::Stopped : heading, errors.size()),
                panel.min + Vec2{24, 32}, Theme::kHeading.Sized(20).In(Theme::kCoral), 720);

    for (std::size_t i = 0; i < shown; ++i)
    {
        const Vec2 at = panel.min + Vec2{24, 70 + kRowHeight * static_cast<float>(i)};
        WriteFitted(canvas, errors[i].ShortHeadline(), at, Theme::kBody.Sized(17), 850);
        WriteFitted(canvas, errors[i].location.sourceLine, at + Vec2{16, 23}, Theme::kSmall, 830);
        WriteFitted(canvas, errors[i].mend, at + Vec2{16, 45}, Theme::kSmall.In(Theme::kMint), 830);
    }
    if (gui.SmallButton(Box::At(panel.max.x - 130, top + 14, 110, 36), gui.Say(Text::Close)) ||
        gui.TakeKey(KeyCode::Escape))
        view.app.DismissErrors();
    gui.Take(InputEvent::Kind::Press, panel);
}

} // namespace

void MessageOverlay(const ViewContext& view, bool isOverResults)
{
    Gui& gui = view.gui;
    float top = 6;
    const auto& notices = view.app.Status().notices;
    for (const Notice& notice : notices)
    {
        const TextStyle style = Theme::kBody.Sized(18).Aligned(Align::Centre);
        const std::string text = gui.Say(WordingOf(notice.kind), notice.detail);
        const float width = std::min(gui.Surface().Measure(text, style) + 2, 1000.0F);
        const float height = width < 1000 ? 44 : 68;
        // The results have their heading at the top, and room for one notice below them.
        const bool isAtFoot = isOverResults && &notice == &notices.back();
        const Box box = Box::At(616 - width / 2, isAtFoot ? 714 - height : top, width + 48, height);
        gui.Panel(box);
        WriteParagraph(gui.Surface(), text, {box.min + Vec2{24, 10}, box.max - Vec2{24, 8}}, style);
        if (!isAtFoot)
            top = box.max.y + 8;
    }
    // A fault's panel leaves the heading and the score of the results in view.
    if (!view.app.Status().errors.empty())
        ErrorPanel(view, std::max(top, IsFault(view) ? 380.0F : 104.0F));
}

} // namespace ufo
