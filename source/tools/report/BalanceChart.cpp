#include "tools/report/BalanceChart.h"

#include "engine/config/LocalText.h"
#include "engine/config/Translation.h"
#include "engine/math/Box.h"
#include "engine/math/Vec2.h"
#include "model/preset/Arcs.h"
#include "tools/report/detail/FlownPaths.h"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <sstream>
#include <vector>

namespace ufo {

namespace {

constexpr float kChartWidth = 960;
constexpr Box kCurveBox = Box::At(70, 110, 850, 220);
constexpr Box kArcsBox = Box::At(70, 430, 704, 396);
constexpr std::array<std::string_view, 8> kInks{"#2563eb", "#ea580c", "#059669", "#c026d3",
                                                "#ca8a04", "#0891b2", "#dc2626", "#475569"};

std::string Escaped(std::string_view text)
{
    std::u32string escaped;
    for (const char32_t character : utf8::utf8to32(text))
    {
        if (character == U'&')
            escaped += U"&amp;";
        else if (character == U'<')
            escaped += U"&lt;";
        else if (character == U'>')
            escaped += U"&gt;";
        // XML has no way at all to hold these.
        else
            escaped +=
                character < U' ' || character == 0xfffe || character == 0xffff ? U' ' : character;
    }
    return utf8::utf32to8(escaped);
}

std::string Label(Vec2 at, std::string_view text, std::string_view style = "")
{
    return fmt::format("<text x=\"{:.0f}\" y=\"{:.0f}\" {}>{}</text>\n", at.x, at.y, style,
                       Escaped(text));
}

std::string Polyline(const std::vector<Vec2>& points, std::string_view ink, std::string_view style)
{
    std::string list;
    for (const Vec2 point : points)
        list += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    return fmt::format("<polyline points=\"{}\" fill=\"none\" stroke=\"{}\" {}/>\n", list, ink,
                       style);
}

std::string Dot(Vec2 centre, float radius, std::string_view ink)
{
    return fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"{:.1f}\" fill=\"{}\"/>\n", centre.x,
                       centre.y, radius, ink);
}

std::string LegendEntry(Vec2 at, std::string_view name, std::string_view ink)
{
    return Dot(at, 5, ink) + Label(at + Vec2{12, 5}, name);
}

Vec2 CurvePoint(std::size_t index, std::size_t count, double share)
{
    const float along = (static_cast<float>(index) + 0.5F) / static_cast<float>(count);
    return {Lerp(kCurveBox.min.x, kCurveBox.max.x, along),
            Lerp(kCurveBox.max.y, kCurveBox.min.y, static_cast<float>(share))};
}

std::string Curves(const BalanceStats& stats)
{
    std::string svg = Label({70, 85}, Tr("Difficulty by round"), R"(font-weight="bold")");
    for (int percent = 0; percent <= 100; percent += 25)
    {
        const float y = CurvePoint(0, 1, percent / 100.0).y;
        svg += Polyline({{kCurveBox.min.x, y}, {kCurveBox.max.x, y}}, "#e2e8f0", "");
        svg += Label({kCurveBox.min.x - 8, y + 5}, fmt::format("{}%", percent),
                     R"(text-anchor="end")");
    }

    constexpr std::array<std::string_view, 3> kNames{"pass rate", "hit rate", "games still going"};
    std::array<std::vector<Vec2>, kNames.size()> curves;
    const std::size_t count = stats.rounds.size();
    for (const auto& [number, round] : stats.rounds)
    {
        const std::size_t index = curves[0].size();
        curves[0].push_back(
            CurvePoint(index, count, ShareOf(round.passed, std::ssize(round.scores))));
        curves[1].push_back(
            CurvePoint(index, count, ShareOf(round.enemies.hit, round.enemies.Count())));
        curves[2].push_back(
            CurvePoint(index, count, ShareOf(round.begun, std::ssize(stats.scores))));
        if (index % (count / 24 + 1) == 0)
            svg += Label(CurvePoint(index, count, -0.11), std::to_string(number),
                         R"(text-anchor="middle")");
    }
    for (std::size_t i = 0; i < curves.size(); ++i)
    {
        // Each is thinner than the last, so that one which lies on another leaves it showing.
        const float width = 6 - 2.25F * static_cast<float>(i);
        svg +=
            Polyline(curves[i], kInks[i], fmt::format(R"(stroke-width="{}")", width)) +
            LegendEntry({520 + 120 * static_cast<float>(i), 80}, Translated(kNames[i]), kInks[i]);
        for (const Vec2 point : curves[i])
            svg += Dot(point, width + 1, kInks[i]);
    }
    return svg;
}

/// Lines over the field that share a colour and a name.
struct Bundle
{
    std::string name;
    std::vector<std::vector<Vec2>> lines{};
};

std::vector<Bundle> ArcsByLauncher(const Preset& preset)
{
    constexpr int kArcsEach = 12;
    std::vector<Bundle> bundles;
    for (std::size_t i = 0; i < preset.launchers.size(); ++i)
    {
        Bundle& bundle = bundles.emplace_back(Bundle{preset.launchers[i].id});
        for (const Arc& arc : SampleArcs(preset, i, kArcsEach))
            bundle.lines.push_back(arc.points);
    }
    return bundles;
}

std::vector<Bundle> FlightsByKind(const Preset& preset)
{
    std::vector<Bundle> bundles;
    for (const DiskKind& disk : preset.disks)
        bundles.push_back({disk.id});
    for (const FlownPath& path : FlyPaths(preset))
        bundles[path.kind].lines.push_back(path.points);
    return bundles;
}

std::string FieldChart(const Preset& preset, std::vector<Bundle> bundles, std::string_view title)
{
    const float scale = kArcsBox.Height() / preset.world.heightMetres;
    const auto toChart = [scale](Vec2 metres) {
        return Vec2{metres.x * scale, kArcsBox.Height() - metres.y * scale};
    };

    // An inner svg element clips the arcs to the field.
    std::string field = fmt::format(
        R"(<svg x="{}" y="{}" width="{}" height="{}"><rect width="100%" height="100%" fill="#f1f5f9"/>)",
        kArcsBox.min.x, kArcsBox.min.y, kArcsBox.Width(), kArcsBox.Height());
    std::string legend = Label({70, 410}, title, R"(font-weight="bold")");
    for (const ObstacleKind& rock : preset.obstacles)
        field += Dot({rock.place.x * kArcsBox.Width(), (1 - rock.place.y) * kArcsBox.Height()},
                     rock.sizeMetres / 2 * scale, "#cbd5e1");
    for (std::size_t i = 0; i < bundles.size(); ++i)
    {
        const std::string_view ink = kInks[i % kInks.size()];
        legend += LegendEntry({795, 440 + 22 * static_cast<float>(i)}, bundles[i].name, ink);
        for (std::vector<Vec2>& line : bundles[i].lines)
        {
            std::ranges::transform(line, line.begin(), toChart);
            field += Polyline(line, ink, R"(stroke-width="1.5" stroke-opacity="0.6")");
            // A still target has no line to show.
            if (line.front() == line.back())
                field += Dot(line.front(), 4, ink);
        }
    }
    return field + "</svg>\n" + legend;
}

} // namespace

std::string BalanceChart(const Preset& preset, const BalanceStats& stats, std::string_view botName)
{
    const bool isScripted = IsScripted(preset);
    const std::vector<Bundle> bundles = isScripted ? FlightsByKind(preset) : ArcsByLauncher(preset);
    const float height =
        std::max(kArcsBox.max.y, kArcsBox.min.y + 22 * static_cast<float>(bundles.size())) + 30;
    const std::string title = Tr("{}: {} games by the {} bot", preset.name.In(MessageLanguage()),
                                 stats.scores.size(), Translated(botName));
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" {} width="100%" height="100%" fill="#ffffff"/>)"
        "\n{}{}{}</svg>\n",
        kChartWidth, height, kChartMark,
        Label({70, 44}, title, R"(font-size="22" font-weight="bold")"), Curves(stats),
        FieldChart(preset, bundles,
                   isScripted ? Tr("Flights by kind, with nobody shooting")
                              : Tr("Arcs by launcher, without collisions")));
}

std::string NoticeChart(const std::string& notice)
{
    std::string labels;
    std::istringstream lines(notice);
    Vec2 at{70, 44};
    for (std::string line; std::getline(lines, line); at.y += 28)
        labels += Label(at, line, R"(font-size="18")");
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" {} width="100%" height="100%" fill="#ffffff"/>)"
        "\n{}</svg>\n",
        kChartWidth, at.y, kChartMark, labels);
}

} // namespace ufo
