#include "inspector/Transport.h"

#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "model/replay/Playback.h"
#include "model/replay/Timeline.h"
#include "view/gui/Text.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>

namespace ufo {

namespace {

constexpr Box kTrack = Box::At(140, 510, 692, 54);

/// By Milestone. A round is a line across all three lanes.
constexpr std::array kLaneColours{Theme::kMuted, Theme::kIce, Theme::kMint, Theme::kCoral};

void PaintMarks(Canvas& canvas, const Timeline& timeline, float unitsATick)
{
    std::array<float, kLaneColours.size()> lastX{};
    for (const TimelineMark& mark : timeline.Marks())
    {
        const auto lane = static_cast<std::size_t>(mark.milestone);
        const float x = kTrack.min.x + static_cast<float>(mark.tick) * unitsATick;
        // An hour has more marks than the track has pixels.
        if (x < lastX[lane] + 1.5F)
            continue;
        lastX[lane] = x;
        if (mark.milestone == Milestone::Round)
            canvas.Fill(Box::At(x, kTrack.min.y, 1, kTrack.Height()), kLaneColours[lane], 0);
        else
            canvas.Fill(Box::At(x, kTrack.min.y - 14 + 17 * static_cast<float>(lane), 2, 13),
                        kLaneColours[lane], 0);
    }
}

} // namespace

void Transport::OnGUI(const ViewContext& view)
{
    ShowTimeline(view);
    ShowButtons(view);
}

void Transport::ShowTimeline(const ViewContext& view)
{
    Gui& gui = view.gui;
    Canvas& canvas = gui.Surface();
    const Playback& playback = view.app.GamePlayback();
    const int endTick = playback.timeline.EndTick();
    const float unitsATick = kTrack.Width() / static_cast<float>(std::max(endTick, 1));
    const int pointedTick =
        std::min(endTick, static_cast<int>(std::lround(
                              (kTrack.Nearest(gui.Pointer()).x - kTrack.min.x) / unitsATick)));

    if (gui.Take(InputEvent::Kind::Press, kTrack.Grown(6)))
    {
        m_isDragging = true;
        view.app.SetPaused(true);
    }
    if (gui.IsPending(InputEvent::Kind::Release) && std::exchange(m_isDragging, false))
        view.app.Seek(pointedTick);

    const std::array lanes{Text::Launches, Text::Hits, Text::Cards};
    for (std::size_t i = 0; i < lanes.size(); ++i)
        canvas.Write(gui.Say(lanes[i]), {32, 519 + 17 * static_cast<float>(i)},
                     Theme::kSmall.Sized(14).In(kLaneColours[i + 1]));
    canvas.Fill(kTrack.Grown(2), Theme::kInk, 4);
    PaintMarks(canvas, playback.timeline, unitsATick);

    const int shownTick = m_isDragging ? pointedTick : view.scene.state.tick;
    canvas.Fill(
        Box::Around({kTrack.min.x + static_cast<float>(shownTick) * unitsATick, kTrack.Centre().y},
                    {4, kTrack.Height() + 10}),
        Theme::kGold, 2);
    const std::string place = playback.seekTick
                                  ? gui.Say(Text::Seeking, std::int64_t{100} * shownTick /
                                                               std::max(*playback.seekTick, 1))
                                  : gui.Say(Text::TickOf, shownTick, endTick);
    canvas.Write(place, {832, 636},
                 Theme::kHeading.Sized(18).In(Theme::kGold).Aligned(Align::Right));
}

void Transport::ShowButtons(const ViewContext& view)
{
    constexpr float kSlowest = 0.125F;
    Gui& gui = view.gui;
    const Playback& playback = view.app.GamePlayback();
    const int tick = playback.seekTick.value_or(view.scene.state.tick);
    const auto slot = [](int column) {
        return Box::At(32 + 161.5F * static_cast<float>(column), 576, 154, 36);
    };

    if (gui.SmallButton(slot(0), gui.Say(playback.isPaused ? Text::Run : Text::Hold),
                        ButtonLook::Primary) ||
        gui.TakeKey(KeyCode::P))
        view.app.SetPaused(!playback.isPaused);
    if (gui.SmallButton(slot(1), gui.Say(Text::StepBack)) || gui.TakeKey(KeyCode::Left))
        view.app.Seek(tick - 1);
    if (gui.SmallButton(slot(2), gui.Say(Text::Step)) || gui.TakeKey(KeyCode::Right))
        view.app.Seek(tick + 1);
    if (gui.SmallButton(slot(3), gui.Say(Text::NextEvent)) || gui.TakeKey(KeyCode::N))
        view.app.StepToNextEvent();
    if (gui.SmallButton(slot(4), gui.Say(Text::Speed, playback.speed)))
        view.app.SetSpeed(playback.speed > kSlowest ? playback.speed / 2 : 1);
}

} // namespace ufo
