// The same items in a grid and in a quadtree. The pointer asks both, and a click adds a crowd.
#include "engine/gui/Theme.h"
#include "engine/math/Random.h"
#include "engine/platform/GameLoop.h"
#include "engine/spatial/GridIndex.h"
#include "engine/spatial/QuadtreeIndex.h"

#include <algorithm>
#include <iostream>
#include <vector>

using namespace ufo;

constexpr Box kField = Box::At(0, 0, 600, 540);
constexpr Vec2 kLeftCorner{25, 70};
constexpr Vec2 kRightCorner{655, 70};
constexpr float kQueryRadius = 24;

class Indexes final : public ISceneController
{
public:
    explicit Indexes(Gui& gui) : m_gui(gui) {}

    void LoadResources() override { Add(40, kField.Grown(-10), 6); }
    void Tick() override {}

    void OnGUI() override
    {
        const Vec2 pointer = m_gui.Pointer();
        const Vec2 spot = pointer - (pointer.x < kRightCorner.x ? kLeftCorner : kRightCorner);
        if (kField.Contains(spot))
            m_query = Box::Around(spot, kQueryRadius);

        m_gui.Surface().Fill(kScreen, Theme::kInk, 0);
        if (m_gui.SmallButton(Box::At(25, 650, 220, 46), "Add a giant"))
            Add(1, Box::Around({450, 130}, 0), 110);
        if (m_gui.SmallButton(Box::At(260, 650, 220, 46), "Begin again"))
            Load(m_gui);
        if (kField.Contains(spot) && m_gui.Take(InputEvent::Kind::Press))
            Add(30, Box::Around(spot, 45), 4);
        m_gui.Surface().Write("Mint: found.  Gold: examined in vain.  Grey: never looked at.",
                              {1255, 673}, Theme::kBody.Aligned(Align::Right));
        Paint("Grid", m_grid, kLeftCorner);
        Paint("Quadtree", m_quadtree, kRightCorner);
    }

    static void Load(Gui& gui)
    {
        Director::Instance().LoadScene([&gui] { return std::make_unique<Indexes>(gui); });
    }

private:
    void Add(int count, const Box& area, float radius)
    {
        for (int i = 0; i < count; ++i)
        {
            const float x = m_random.Between({area.min.x, area.max.x});
            const float y = m_random.Between({area.min.y, area.max.y});
            m_items.push_back(
                {ObjectId(m_items.size() + 1), Box::Around(kField.Nearest({x, y}), radius)});
        }
        m_grid.Rebuild(m_items);
        m_quadtree.Rebuild(m_items);
        std::cout << Summary("Grid", m_grid) << "   " << Summary("Quadtree", m_quadtree)
                  << std::endl;
    }

    std::string Summary(const std::string& name, const ISpatialIndex& index)
    {
        index.Query(m_query, m_result);
        return fmt::format("{}: {} cells, examined {} of {}, found {}", name, index.Cells().size(),
                           m_result.examined.size(), m_items.size(), m_result.found.size());
    }

    void Paint(const std::string& name, const ISpatialIndex& index, Vec2 corner)
    {
        Canvas& canvas = m_gui.Surface();
        const auto placed = [corner](const Box& box) {
            return Box{box.min + corner, box.max + corner};
        };
        canvas.Write(Summary(name, index), corner + Vec2{0, -30}, Theme::kHeading);
        canvas.Fill(placed(kField), Theme::kPanel, 0);
        for (const Box& cell : index.Cells())
            canvas.Outline(placed(cell), Theme::kEdge, 0, 1);
        for (const SpatialItem& item : m_items)
            canvas.Fill(placed(item.bounds),
                        ColourOf(item).Faded(item.bounds.Width() > 50 ? 0.25F : 1), 0);
        canvas.Outline(placed(m_query), Theme::kPaper, 0, 2);
    }

    Colour ColourOf(const SpatialItem& item) const
    {
        if (std::ranges::count(m_result.found, item.id) > 0)
            return Theme::kMint;
        return std::ranges::count(m_result.examined, item.id) > 0 ? Theme::kGold
                                                                  : Theme::kMuted.Faded(0.5F);
    }

    Gui& m_gui;
    Random m_random{7};
    std::vector<SpatialItem> m_items;
    GridIndex m_grid{kField};
    QuadtreeIndex m_quadtree{kField};
    Box m_query = Box::Around({150, 400}, kQueryRadius);
    QueryResult m_result;
};

int main()
{
    try
    {
        GameLoop loop({.window = {"A grid and a quadtree"}});
        Indexes::Load(loop.Widgets());
        loop.Run();
    }
    catch (const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
