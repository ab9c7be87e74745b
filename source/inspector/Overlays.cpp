#include "inspector/Overlays.h"

#include "engine/ObjectId.h"
#include "engine/gui/Canvas.h"
#include "engine/gui/TextLayout.h"
#include "engine/gui/Theme.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/object/GameObject.h"
#include "view/gui/Text.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace ufo {

namespace {

void PaintShapes(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera)
{
    for (const std::vector<Vec2>& outline : scene.physics.ShapeOutlines())
    {
        for (std::size_t i = 0; i < outline.size(); ++i)
            canvas.Line(camera.ToScreen(outline[i]),
                        camera.ToScreen(outline[(i + 1) % outline.size()]), Theme::kMint, 2.5F);
    }
}

void PaintVelocities(Canvas& canvas, const ReadOnlyScene& scene, const Camera& camera)
{
    constexpr float kSecondsAhead = 0.3F;
    for (const GameObject* object : scene.sky.Objects())
    {
        if (!object->IsTarget())
            continue;
        const Vec2 tip =
            camera.ToScreen(object->Position() + object->motion->velocity * kSecondsAhead);
        canvas.Line(camera.ToScreen(object->Position()), tip, Theme::kGold, 3);
        canvas.DrawArt("ui/chevron", {tip, 24, Theme::kGold, -DegreesOf(object->motion->velocity)});
    }
}

} // namespace

void Overlays::ShowSwitches(Gui& gui)
{
    const auto look = [](bool isOn) { return isOn ? ButtonLook::Chosen : ButtonLook::Plain; };
    const auto slot = [](std::size_t column, float top) {
        return Box::At(140 + 108 * static_cast<float>(column), top, 102, 32);
    };
    gui.Surface().Write("Box2D", {32, 636}, Theme::kSmall);
    if (gui.SmallButton(slot(0, 620), gui.Say(Text::Shapes), look(m_showsShapes)))
        m_showsShapes = !m_showsShapes;
    if (gui.SmallButton(slot(1, 620), gui.Say(Text::Velocities), look(m_showsVelocities)))
        m_showsVelocities = !m_showsVelocities;
    if (gui.SmallButton(slot(2, 620), gui.Say(Text::Contacts), look(m_showsContacts)))
        m_showsContacts = !m_showsContacts;

    WriteFitted(gui.Surface(), gui.Say(Text::SpatialIndex), {32, 676}, Theme::kSmall, 102);
    for (std::size_t i = 0; i < kSpatialNames.size(); ++i)
    {
        const auto kind = static_cast<SpatialKind>(i);
        if (gui.SmallButton(slot(i, 660), kSpatialNames[i], look(m_index == kind)))
            m_index = m_index == kind ? std::nullopt : std::optional(kind);
    }
    if (m_index)
        WriteFitted(
            gui.Surface(),
            gui.Say(Text::Examined, m_result.examined.size(), m_itemCount, m_result.found.size()),
            {580, 676}, Theme::kSmall.In(Theme::kPaper), 254);
}

void Overlays::Paint(Gui& gui, const ReadOnlyScene& scene, const Camera& camera)
{
    Canvas& canvas = gui.Surface();
    if (m_index)
        PaintIndex(gui, scene, camera);
    if (m_showsShapes)
        PaintShapes(canvas, scene, camera);
    if (m_showsVelocities)
        PaintVelocities(canvas, scene, camera);
    if (!m_showsContacts)
        return;
    for (const Vec2 point : scene.physics.TouchingPoints())
        canvas.DrawArt("fx/dot", {camera.ToScreen(point), 16, Theme::kCoral});
}

void Overlays::PaintIndex(Gui& gui, const ReadOnlyScene& scene, const Camera& camera)
{
    constexpr float kQueryUnits = 40;
    std::vector<SpatialItem> items;
    scene.sky.ListItems(items);
    const std::unique_ptr<ISpatialIndex> index = MakeSpatialIndex(*m_index, scene.sky.Bounds());
    index->Rebuild(items);
    const Box query = Box::Around(camera.ToField(kScreen.Nearest(gui.Pointer())),
                                  kQueryUnits / camera.unitsAMetre);
    index->Query(query, m_result);
    m_itemCount = items.size();

    Canvas& canvas = gui.Surface();
    for (const Box& cell : index->Cells())
        canvas.Outline(camera.ToScreen(cell), Theme::kIce.Faded(0.5F), 0, 1.5F);
    for (const ObjectId id : m_result.examined)
    {
        const SpatialItem& item = *std::ranges::lower_bound(items, id, {}, &SpatialItem::id);
        canvas.Outline(
            camera.ToScreen(item.bounds),
            std::ranges::binary_search(m_result.found, id) ? Theme::kCoral : Theme::kGold, 0, 3);
    }
    canvas.Outline(camera.ToScreen(query), Theme::kPaper, 0, 3);
}

} // namespace ufo
