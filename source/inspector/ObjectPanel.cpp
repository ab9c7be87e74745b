#include "engine/ObjectId.h"
#include "engine/config/KeyBinding.h"
#include "engine/gui/Gui.h"
#include "engine/gui/Theme.h"
#include "engine/math/Pose.h"
#include "inspector/Panels.h"
#include "model/game/Events.h"
#include "model/game/ReadOnlyScene.h"
#include "model/object/GameObject.h"
#include "model/preset/Shape.h"
#include "view/gui/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace ufo {

namespace {

void ListComponents(Sheet& sheet, const GameObject& object)
{
    const auto row = [&sheet](std::string_view name, const std::string& value) {
        sheet.Row(name, value, Theme::kPaper);
    };
    const Pose& pose = object.transform.current;
    row("Transform",
        fmt::format("({:.2f}, {:.2f}) m, {:.0f}°", pose.position.x, pose.position.y, pose.degrees));
    row("Collider",
        fmt::format("{}, {:.2f} m", kShapeNames[static_cast<std::size_t>(object.collider.shape)],
                    object.collider.WidthMetres()));
    if (object.motion)
        row("Motion", fmt::format("({:.1f}, {:.1f}) m/s, {:.0f}°/s", object.motion->velocity.x,
                                  object.motion->velocity.y, object.motion->spinDegrees));
    if (object.attributes)
        row("DiskAttributes", fmt::format("{}, points {}", object.attributes->kind->id,
                                          object.attributes->kind->points));
    if (object.armour)
        row("Armour", fmt::format("layers {}", object.armour->layers));
    if (object.carrying)
        row("Carrying", Tag(object.carrying->load));
    if (object.carried)
        row("Carried", "");
    if (object.warning)
        row("Warning", fmt::format("{:.2f}", object.warning->shareLeft));
    if (object.body)
        row("RigidBody", object.body->IsEnabled() ? "enabled" : "disabled");
}

/// The calls that a letter stands witness to.
std::vector<std::string> CallsBehind(const GameEvent& event, ObjectId id)
{
    if (std::holds_alternative<DiskLaunched>(event))
        return {"DiskFactory::GetDisk", "CCActionManager::MoveDisk"};
    if (const auto* bump = std::get_if<DisksCollided>(&event))
        return {"DisksCollided " + Tag(bump->a == id ? bump->b : bump->a)};
    if (const auto* hit = std::get_if<DiskHit>(&event))
        return {"DamageController::Strike",
                fmt::format("ScoreController::Record {:+}", hit->points.Total())};
    if (std::holds_alternative<DiskFreed>(event))
        return {"CCActionManager::SSActionEvent", "DiskFactory::FreeDisk"};
    return {std::string(NameOf(event))};
}

void TellStory(Sheet& sheet, const Mail& mail, ObjectId id)
{
    std::vector<std::pair<int, std::string>> story;
    for (std::size_t serial = mail.OldestSerial(); serial < mail.PostedCount(); ++serial)
    {
        const Mail::Letter& letter = mail.At(serial);
        if (std::ranges::count(DisksIn(letter.event), id) == 0)
            continue;
        for (const std::string& call : CallsBehind(letter.event, id))
            story.emplace_back(letter.deliveryTick, call);
    }
    // A long life loses its middle, not its end.
    if (const auto excess = std::ssize(story) - sheet.RowsLeft();
        excess > 0 && excess + 3 < std::ssize(story))
    {
        story.erase(story.begin() + 3, story.begin() + 3 + excess);
        story[2].second = sheet.Widgets().Say(Text::AndMore, excess + 1);
    }
    for (const auto& [tick, call] : story)
        sheet.Row(call, sheet.Widgets().Say(Text::TickNumber, tick), Theme::kPaper);
}

} // namespace

void PaintObjectPanel(Sheet& sheet, const ReadOnlyScene& scene, ObjectId id)
{
    Gui& gui = sheet.Widgets();
    if (id == ObjectId::None)
    {
        sheet.Take(10);
        sheet.Note(gui.Say(Text::ClickADisk));
        return;
    }
    sheet.Heading(gui.Say(Text::Components, Tag(id)));
    if (const GameObject* object = scene.sky.Find(id))
        ListComponents(sheet, *object);
    else
        sheet.Note(gui.Say(Text::NotInSky));
    sheet.Heading(gui.Say(Text::Story));
    TellStory(sheet, scene.mail, id);
}

std::array<ObjectId, 2> DisksIn(const GameEvent& event)
{
    if (const auto* bump = std::get_if<DisksCollided>(&event))
        return {bump->a, bump->b};
    const auto idOf = []<typename Type>(const Type& typed) {
        if constexpr (kHasId<Type>)
            return typed.id;
        return ObjectId::None;
    };
    return {std::visit(idOf, event), ObjectId::None};
}

std::string Tag(ObjectId id)
{
    return id == ObjectId::None ? "" : fmt::format("#{}", NumberOf(id));
}

} // namespace ufo
