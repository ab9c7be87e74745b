#include "view/field/Hud.h"

#include "engine/config/StringsFile.h"
#include "engine/gui/BlindCanvas.h"
#include "engine/gui/Gui.h"
#include "support/TestFiles.h"
#include "support/TestGame.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ufo {

namespace {

struct NotingCanvas final : BlindCanvas
{
    float Measure(std::string_view text, const TextStyle& style) override
    {
        return static_cast<float>(text.size()) * style.size / 2;
    }
    void Write(std::string_view text, Vec2 anchor, const TextStyle& style) override
    {
        written.emplace_back(text, Box::At(anchor.x, anchor.y - 4, Measure(text, style), 8));
    }
    void Fill(const Box& box, Colour /*colour*/, float /*cornerRadius*/) override
    {
        filled.push_back(box);
    }

    std::vector<std::pair<std::string, Box>> written;
    std::vector<Box> filled;
};

TEST(Hud, ShowsEveryCounterOnTheScreenAndClearOfTheBanner)
{
    for (const int count : {3, 10, 28})
    {
        std::string counters = "counters:\n";
        for (int i = 0; i < count; ++i)
            counters += fmt::format("  c{0}: {{ label: Villagers {0} }}\n", i);
        TestGame game(Gallery("", "intro: 3, hint: " + std::string(120, 'x'), counters));
        game.Tick(60);

        NotingCanvas canvas;
        const Strings strings = ReadStrings(SourceFolder() / "resources/strings");
        Gui gui(canvas, strings);
        gui.BeginPass(nullptr);
        PaintBanner(gui, game.Scene().View());
        const Box banner = canvas.filled.at(0);
        PaintHud(gui, game.Scene().View(), 0);
        const auto isReadable = [&banner](const auto& line) {
            return line.first.starts_with("Villagers") && line.second.max.y < 600 &&
                   !line.second.Overlaps(banner);
        };
        EXPECT_EQ(std::ranges::count_if(canvas.written, isReadable), count);
    }
}

} // namespace

} // namespace ufo
