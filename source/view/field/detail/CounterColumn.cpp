#include "view/field/detail/CounterColumn.h"

#include "engine/gui/TextLayout.h"
#include "model/extras/ExtrasState.h"
#include "view/gui/Palette.h"
#include "view/hand/CardFace.h"
#include "view/hand/FanLayout.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

namespace ufo {

namespace {

constexpr Vec2 kCounterCorner{16, 94};
constexpr std::size_t kRelicColumns = 8;
constexpr float kRelicPitch = 36;
constexpr float kIconPitch = 27;

/// One counter, laid out.
struct CounterTile
{
    const CounterKind* counter = nullptr;
    int value = 0;
    float scale = 1;
    bool isRow = false; ///< Icons alone can show a value that falls from its start, such as lives.
    int icons = 0;
    std::string digits{};
    float labelWidth = 0;
    Box box{};

    TextStyle LabelStyle() const { return Theme::kSmall.Sized(scale < 1 ? 14 : 16); }
    TextStyle DigitStyle() const { return Theme::kHeading.Sized(scale < 1 ? 16 : 20); }
    float MostLabelWidth() const { return isRow ? 170 : 260 * scale; }
    float IconsLeft() const { return box.min.x + 16 * scale + labelWidth; }
};

CounterTile TileOf(Gui& gui, const CounterKind& counter, int value, Vec2 corner, float scale)
{
    constexpr int kMostIcons = 8;
    CounterTile tile{&counter, value, scale};
    const int slots = std::max(value, counter.start);
    tile.isRow =
        scale == 1 && counter.hasIcon && counter.start > 0 && value >= 0 && slots <= kMostIcons;
    tile.icons = tile.isRow ? slots : int{counter.hasIcon};
    tile.digits = tile.isRow                          ? ""
                  : counter.max == CounterKind::kMost ? std::to_string(value)
                                                      : fmt::format("{} / {}", value, counter.max);

    Canvas& canvas = gui.Surface();
    const std::string& label = gui.Say(counter.label);
    tile.labelWidth =
        label.empty()
            ? 0
            : std::min(canvas.Measure(label, tile.LabelStyle()), tile.MostLabelWidth()) + 10;
    const float width = (32 + kIconPitch * static_cast<float>(tile.icons)) * scale +
                        tile.labelWidth + canvas.Measure(tile.digits, tile.DigitStyle());
    tile.box = Box::At(corner.x, corner.y, width, 38 * scale);
    return tile;
}

std::vector<CounterTile> TilesOf(Gui& gui, const ReadOnlyScene& scene)
{
    const auto& counters = scene.preset.counters;
    const float scale =
        std::ranges::count_if(counters, [](const CounterKind& one) { return one.IsShown(); }) > 9
            ? 0.65F
            : 1;
    std::vector<CounterTile> tiles;
    Vec2 corner = kCounterCorner;
    float right = 0;
    for (std::size_t i = 0; i < counters.size() && tiles.size() < CounterKind::kMostShown; ++i)
    {
        if (!counters[i].IsShown())
            continue;
        if (tiles.size() == CounterKind::kMostShown / 2)
            corner = {right + 6, kCounterCorner.y};
        tiles.push_back(TileOf(gui, counters[i], scene.extras.counters[i], corner, scale));
        right = std::max(right, tiles.back().box.max.x);
        corner.y += 44 * scale;
    }
    return tiles;
}

void PaintCounter(Gui& gui, const CounterTile& tile)
{
    Canvas& canvas = gui.Surface();
    const float y = tile.box.Centre().y;
    const float pitch = kIconPitch * tile.scale;
    canvas.Fill(tile.box, Theme::kGlass, 12 * tile.scale);
    WriteFitted(canvas, gui.Say(tile.counter->label), {tile.IconsLeft() - tile.labelWidth, y},
                tile.LabelStyle(), tile.MostLabelWidth());
    const std::string art =
        fmt::format("icons/{}", kIconNames[static_cast<std::size_t>(tile.counter->icon)]);
    for (int i = 0; i < tile.icons; ++i)
    {
        const Colour colour = !tile.isRow      ? Theme::kGold
                              : i < tile.value ? Theme::kCoral
                                               : Theme::kEdge;
        canvas.DrawArt(art,
                       {{tile.IconsLeft() + 12 * tile.scale + pitch * static_cast<float>(i), y},
                        26 * tile.scale,
                        colour});
    }
    canvas.Write(tile.digits, {tile.IconsLeft() + pitch * static_cast<float>(tile.icons), y},
                 tile.DigitStyle());
}

float TopOfRelics(const std::vector<CounterTile>& tiles)
{
    float top = kCounterCorner.y;
    for (const CounterTile& tile : tiles)
        top = std::max(top, tile.box.max.y + 6);
    return top;
}

std::span<const std::size_t> ShownRelics(const ReadOnlyScene& scene)
{
    const auto relics = scene.extras.hand.Relics();
    return relics.first(std::min(relics.size(), 3 * kRelicColumns));
}

Box RelicTile(std::size_t index, float top)
{
    const std::size_t row = index / kRelicColumns;
    return Box::At(16 + kRelicPitch * static_cast<float>(index % kRelicColumns),
                   top + kRelicPitch * static_cast<float>(row), 32, 32);
}

} // namespace

void PaintCountersAndRelics(Gui& gui, const ReadOnlyScene& scene)
{
    const std::vector<CounterTile> tiles = TilesOf(gui, scene);
    for (const CounterTile& tile : tiles)
        PaintCounter(gui, tile);
    const auto relics = ShownRelics(scene);
    for (std::size_t i = 0; i < relics.size(); ++i)
    {
        const Box tile = RelicTile(i, TopOfRelics(tiles));
        const CardKind& relic = scene.preset.cards[relics[i]];
        gui.Surface().Fill(tile, Theme::kGlass, 9);
        gui.Surface().DrawArt(IconOf(relic), {tile.Centre(), 24, ColourOf(relic)});
    }
}

void PaintPointedRelic(Gui& gui, const ReadOnlyScene& scene)
{
    const auto relics = ShownRelics(scene);
    const float top = relics.empty() ? 0 : TopOfRelics(TilesOf(gui, scene));
    for (std::size_t i = 0; i < relics.size(); ++i)
    {
        const Pose pose{
            {gui.Pointer().x + 24 + kCardSize.x / 2, std::min(top + kCardSize.y, kScreen.Height())},
            0,
            1};
        if (RelicTile(i, top).Contains(gui.Pointer()))
            PaintCard(gui, scene.preset.cards[relics[i]], pose, pose, {});
    }
}

float RightOfCountersAndRelics(Gui& gui, const ReadOnlyScene& scene)
{
    const std::size_t relics = std::min(scene.extras.hand.Relics().size(), kRelicColumns);
    float right = kCounterCorner.x + kRelicPitch * static_cast<float>(relics);
    for (const CounterTile& tile : TilesOf(gui, scene))
        right = std::max(right, tile.box.max.x);
    return right;
}

} // namespace ufo
