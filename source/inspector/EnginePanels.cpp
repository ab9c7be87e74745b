#include "engine/action/ActionLog.h"
#include "engine/action/IActionCallback.h"
#include "engine/action/SSActionManager.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/Gui.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "engine/pool/ObjectPoolBase.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/pool/PooledObject.h"
#include "engine/scene/ILifeCycle.h"
#include "engine/scene/LifeCycleMgr.h"
#include "inspector/Panels.h"
#include "model/extras/ExtrasState.h"
#include "model/game/Events.h"
#include "model/game/ReadOnlyScene.h"
#include "view/gui/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace ufo {

namespace {

enum class SlotState
{
    Used,
    Free,
    Locked,
    Expiring
};

constexpr std::array kSlotColours{Theme::kGold, Theme::kMint, Theme::kIce, Theme::kCoral};
constexpr std::array kSlotNames{Text::SlotUsed, Text::SlotFree, Text::SlotLocked,
                                Text::SlotExpiring};

SlotState StateOf(const ObjectPoolBase& pool, const PooledObject& object)
{
    if (object.IsInUse())
        return SlotState::Used;
    if (object.IsLocked())
        return SlotState::Locked;
    return pool.SecondsToExpiry(object) < pool.Settings().expirySeconds / 2 ? SlotState::Expiring
                                                                            : SlotState::Free;
}

/// Filled or hollow, round or square, so that the four differ without colour too.
void PaintSlot(Canvas& canvas, Vec2 centre, SlotState state)
{
    const Colour colour = kSlotColours[static_cast<std::size_t>(state)];
    if (state == SlotState::Used)
        canvas.Fill(Box::Around(centre, 6.5F), colour, 3);
    else if (state == SlotState::Expiring)
        canvas.DrawArt("ui/cross", {centre, 14, colour});
    else
        canvas.Outline(Box::Around(centre, 6.5F), colour, state == SlotState::Free ? 6.5F : 2, 2);
}

void PaintPool(Sheet& sheet, const ObjectPoolBase& pool)
{
    constexpr std::size_t kColumns = 22;
    constexpr std::size_t kMostSlots = 2 * kColumns;
    constexpr float kPitch = 16.5F;
    Gui& gui = sheet.Widgets();
    const std::string heading = fmt::format("ObjectPool \"{}\"", pool.Name());
    sheet.Heading(pool.Count() > kMostSlots ? gui.Say(Text::FirstSlots, heading, kMostSlots)
                                            : heading);
    sheet.Row(gui.Say(Text::PoolCounts, pool.InUseCount(), pool.Count(), pool.ReleasableCount()),
              gui.Say(Text::PoolReuse, pool.CreatedCount(), pool.ReusedCount()), Theme::kPaper);
    const std::size_t shown = std::min(pool.Count(), kMostSlots);
    for (std::size_t first = 0; first < shown; first += kColumns)
    {
        const Box row = sheet.Take(kPitch);
        for (std::size_t slot = first; slot < std::min(shown, first + kColumns); ++slot)
            PaintSlot(gui.Surface(),
                      {row.min.x + 7 + kPitch * static_cast<float>(slot - first), row.Centre().y},
                      StateOf(pool, pool.At(slot)));
    }
}

void ListActions(Sheet& sheet, const SSActionManager::ActionList& actions, std::size_t most,
                 Colour colour)
{
    for (const auto& action : std::span(actions).first(std::min(actions.size(), most)))
    {
        const IActionCallback* callback = action->Callback();
        sheet.Row(fmt::format("{} {}", action->Name(), Tag(action->Target())),
                  callback != nullptr ? fmt::format("→ {}", callback->CallbackName()) : "", colour);
    }
    if (actions.size() > most)
        sheet.Note(sheet.Widgets().Say(Text::AndMore, actions.size() - most));
}

void ListLetter(Sheet& sheet, const Mail::Letter& letter, bool isDelivered)
{
    const auto named =
        std::span(letter.receivers).first(std::min(letter.receiverCount, letter.receivers.size()));
    const std::string receivers = named.empty() ? std::string(sheet.Widgets().Say(Text::Nobody))
                                                : fmt::to_string(fmt::join(named, ", "));
    sheet.Row(fmt::format("{}  {} {}", letter.deliveryTick, NameOf(letter.event),
                          Tag(DisksIn(letter.event)[0])),
              isDelivered ? receivers : "", isDelivered ? Theme::kPaper : Theme::kGold);
}

} // namespace

void PaintTickPanel(Sheet& sheet, const ReadOnlyScene& scene)
{
    constexpr std::array<std::string_view, kPhases.size()> kNames{"IInit", "IPreTick", "IUpdate",
                                                                  "IPostTick"};
    double total = 0;
    for (const Phase phase : {Phase::PreTick, Phase::Update, Phase::PostTick})
    {
        const auto index = static_cast<std::size_t>(phase);
        sheet.Heading(kNames[index]);
        for (const LifeCycleMgr::Entry& entry : scene.lifeCycle.Entries())
        {
            if (!entry.IsIn(phase))
                continue;
            total += entry.secondsSpent[index];
            sheet.Row(fmt::format("{}  {}", entry.priority, entry.name),
                      fmt::format("{:.1f} µs", entry.secondsSpent[index] * 1e6), Theme::kPaper);
        }
    }
    sheet.Heading(sheet.Widgets().Say(Text::TickNumber, scene.state.tick));
    sheet.Row(sheet.Widgets().Say(Text::TickTotal), fmt::format("{:.1f} µs", total * 1e6),
              Theme::kGold);
    sheet.Row(sheet.Widgets().Say(Text::TimeScale),
              fmt::format("{:g}", scene.state.modifiers.timeScale), Theme::kPaper);
}

void PaintPoolsPanel(Sheet& sheet, const ReadOnlyScene& scene, const ObjectPoolManager& viewPools)
{
    Gui& gui = sheet.Widgets();
    const Box legend = sheet.Take(26);
    for (std::size_t i = 0; i < kSlotNames.size(); ++i)
    {
        const Vec2 at{legend.min.x + 7 + 90 * static_cast<float>(i), legend.Centre().y};
        PaintSlot(gui.Surface(), at, static_cast<SlotState>(i));
        gui.Surface().Write(gui.Say(kSlotNames[i]), at + Vec2{13, 0}, Theme::kSmall.Sized(15));
    }
    for (const ObjectPoolManager* pools : {&scene.pools, &viewPools})
    {
        for (const auto& pool : pools->Pools())
            PaintPool(sheet, *pool);
    }
}

void PaintActionsPanel(Sheet& sheet, const ReadOnlyScene& scene)
{
    // By SSActionEventType, the last two in the words of a flight.
    constexpr std::array<std::string_view, 4> kEndings{"Completed", "Cancelled", "Hit", "Escaped"};
    Gui& gui = sheet.Widgets();
    sheet.Heading(gui.Say(Text::Waiting, scene.actions.WaitingToAdd().size()));
    ListActions(sheet, scene.actions.WaitingToAdd(), 3, Theme::kGold);
    // A flight is asked for and added within one tick, so this is where its wait shows.
    sheet.Row(gui.Say(Text::JustAdded), std::to_string(scene.actions.Log().LastAddedCount()),
              Theme::kGold);
    sheet.Heading(gui.Say(Text::Running, scene.actions.Running().size() +
                                             scene.extras.cardEffects->Running().size()));
    ListActions(sheet, scene.actions.Running(), 7, Theme::kPaper);
    ListActions(sheet, scene.extras.cardEffects->Running(), 2, Theme::kMint);
    sheet.Heading(gui.Say(Text::Finished));
    const auto cardEndings = scene.extras.cardEffects->Log().RecentEndings();
    for (const ActionLog::Ending& ending :
         cardEndings.first(std::min<std::size_t>(cardEndings.size(), 2)))
        sheet.Row(ending.action, kEndings[static_cast<std::size_t>(ending.type)], Theme::kMint);
    for (const ActionLog::Ending& ending : scene.actions.Log().RecentEndings())
        sheet.Row(fmt::format("{} {}", ending.action, Tag(ending.target)),
                  fmt::format("{} → {}", kEndings[static_cast<std::size_t>(ending.type)],
                              ending.callback),
                  Theme::kPaper);
}

void PaintMailPanel(Sheet& sheet, const ReadOnlyScene& scene)
{
    constexpr std::size_t kMostWaiting = 6;
    const Mail& mail = scene.mail;
    sheet.Heading(sheet.Widgets().Say(Text::Posted, mail.PostedCount() - mail.DeliveredCount()));
    for (std::size_t serial = mail.DeliveredCount();
         serial < std::min(mail.PostedCount(), mail.DeliveredCount() + kMostWaiting); ++serial)
        ListLetter(sheet, mail.At(serial), false);
    sheet.Heading(sheet.Widgets().Say(Text::Delivered));
    for (std::size_t serial = mail.DeliveredCount();
         serial > mail.OldestSerial() && sheet.RowsLeft() > 0; --serial)
        ListLetter(sheet, mail.At(serial - 1), true);
}

} // namespace ufo
