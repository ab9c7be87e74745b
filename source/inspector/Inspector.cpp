#include "inspector/Inspector.h"

#include "engine/gui/InputEvent.h"
#include "engine/gui/Theme.h"
#include "engine/math/Circle.h"
#include "engine/math/Vec2.h"
#include "inspector/Panels.h"
#include "model/extras/ExtrasState.h"
#include "model/object/GameObject.h"
#include "view/field/DiskArt.h"
#include "view/gui/Text.h"

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

struct TabInfo
{
    TextId label;
    std::string_view className;
    std::string_view lesson;
};

constexpr std::array<TabInfo, 6> kTabs{{
    {Text::TabTick, "LifeCycleMgr", "06-lifecycle.md"},
    {Text::TabPools, "ObjectPoolManager", "03-pool.md"},
    {Text::TabActions, "SSActionManager", "04-actions.md"},
    {Text::TabMail, "PostOffice", "08-post-office.md"},
    {Text::TabObject, "GameObject", "07-components.md"},
    {Text::TabSteps, "ScriptController", "13-steps.md"},
}};

} // namespace

void Inspector::OnGUI(const ViewContext& view)
{
    Gui& gui = view.gui;
    gui.Surface().Outline(kGameViewport.Grown(2), Theme::kEdge, 4, 2);
    gui.Panel(Box::At(16, 496, 832, 208));
    gui.Panel(Box::At(864, 16, 400, 688));
    m_transport.OnGUI(view);
    m_overlays.ShowSwitches(gui);
    ShowTabs(gui, view.scene);
    if (gui.IsPainting())
        PaintPanel(view);
}

void Inspector::OnFieldGUI(const ViewContext& view, const Camera& camera)
{
    Gui& gui = view.gui;
    const bool clickChooses = view.app.GamePlayback().isPaused || m_tab >= Tab::Object;
    const GameObject* pointed = camera.DiskAt(view.scene.sky, gui.Pointer());
    if (pointed != nullptr && (gui.Take(InputEvent::Kind::RightPress) ||
                               (clickChooses && gui.Take(InputEvent::Kind::Press))))
    {
        m_chosen = pointed->id;
        if (m_tab < Tab::Object)
            m_tab = pointed->attributes->kind->flight.empty() ? Tab::Object : Tab::Steps;
    }
    if (!gui.IsPainting())
        return;

    m_overlays.Paint(gui, view.scene, camera);
    PaintPathAhead(view, camera);
    constexpr std::size_t kMostTagged = 40;
    for (const GameObject* object : view.scene.sky.Objects())
    {
        const Circle drawn =
            camera.ToScreen(Circle{camera.PoseOf(*object).position, object->collider.radiusMetres});
        if (object->id == m_chosen)
            PaintRing(gui.Surface(), {drawn.centre, drawn.radius + 14}, Theme::kPaper);
        if (view.scene.sky.Objects().size() <= kMostTagged)
            gui.Surface().Write(Tag(object->id), drawn.centre + Vec2{0, drawn.radius * 0.6F + 20},
                                Theme::kTitle.Sized(22));
    }
}

void Inspector::PaintPathAhead(const ViewContext& view, const Camera& camera) const
{
    const GameObject* disk = view.scene.sky.Find(m_chosen);
    if (disk == nullptr || !disk->IsTarget())
        return;

    Canvas& canvas = view.gui.Surface();
    const std::vector<Vec2> path = PathAheadOf(view.scene, *disk);
    for (std::size_t i = 1; i < path.size(); ++i)
        canvas.Line(camera.ToScreen(path[i - 1]), camera.ToScreen(path[i]), Theme::kIce, 4);
    canvas.DrawArt("fx/dot", {camera.ToScreen(path.back()), 18, Theme::kIce});
}

void Inspector::ShowTabs(Gui& gui, const ReadOnlyScene& scene)
{
    const int count = static_cast<int>(kTabs.size()) - (scene.extras.scripts == nullptr ? 1 : 0);
    const float pitch = 380 / static_cast<float>(count);
    m_tab = static_cast<Tab>((static_cast<int>(m_tab) + gui.TakeTab() + count) % count);
    for (std::size_t i = 0; std::cmp_less(i, count); ++i)
    {
        const auto tab = static_cast<Tab>(i);
        if (gui.SmallButton(Box::At(876 + pitch * static_cast<float>(i), 30, pitch - 3, 36),
                            gui.Say(kTabs[i].label),
                            tab == m_tab ? ButtonLook::Chosen : ButtonLook::Plain))
            m_tab = tab;
    }
}

void Inspector::PaintPanel(const ViewContext& view) const
{
    Gui& gui = view.gui;
    const TabInfo& info = kTabs[static_cast<std::size_t>(m_tab)];
    gui.Surface().Write(info.className, {882, 94}, Theme::kHeading.In(Theme::kGold));
    gui.Surface().Write(gui.Say(Text::Lesson, info.lesson), {882, 121}, Theme::kSmall.Sized(15));

    Sheet sheet(gui, Box::At(882, 136, 364, 558));
    switch (m_tab)
    {
    case Tab::Tick: PaintTickPanel(sheet, view.scene); break;
    case Tab::Pools: PaintPoolsPanel(sheet, view.scene, m_viewPools); break;
    case Tab::Actions: PaintActionsPanel(sheet, view.scene); break;
    case Tab::Letters: PaintMailPanel(sheet, view.scene); break;
    case Tab::Object: PaintObjectPanel(sheet, view.scene, m_chosen); break;
    case Tab::Steps: PaintStepsPanel(sheet, view.scene, m_chosen); break;
    }
}

} // namespace ufo
