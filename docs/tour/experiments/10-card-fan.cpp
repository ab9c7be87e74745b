// The game's own FanPose, with a pair of buttons for each of its numbers.
#include "engine/gui/Theme.h"
#include "engine/platform/GameLoop.h"
#include "view/hand/FanLayout.h"

#include <algorithm>
#include <iostream>

using namespace ufo;

class FanBench final : public ISceneController
{
public:
    explicit FanBench(Gui& gui) : m_gui(gui) {}

    void LoadResources() override {}
    void Tick() override {}

    void OnGUI() override
    {
        m_gui.Surface().Fill(kScreen, Theme::kInk, 0);
        m_fan.count = static_cast<std::size_t>(m_cards);
        m_fan.hovered = PickCard(m_fan, m_gui.Pointer());
        for (std::size_t index = 0; index < m_fan.count; ++index)
            PaintCard(index);
        if (m_fan.hovered)
            PaintCard(*m_fan.hovered);

        FanStyle& style = m_fan.style;
        Dial({40, 30}, "count", m_cards, 1, {1, 10}, "Cards in the hand. Five fill it.");
        Dial({40, 110}, "totalDegrees", style.totalDegrees, 10, {10, 180},
             "The angle that a full hand spans");
        Dial({40, 190}, "widestGapDegrees", style.widestGapDegrees, 1, {1, 30},
             "The most between two cards");
        Dial({660, 30}, "radius", style.radius, 0.05F, {0.1F, 2},
             "From the pivot to a card, in screen heights");
        Dial({660, 110}, "tiltShare", style.tiltShare, 0.1F, {0, 1},
             "How much of its angle a card leans by");
        Dial({660, 190}, "highReveal", style.highReveal, 0.05F, {0.1F, 0.55F},
             "How much of the middle card shows");
    }

private:
    void Dial(Vec2 corner, std::string_view name, float& value, float step, Range limits,
              std::string_view help)
    {
        const float before = value;
        if (m_gui.SmallButton(Box::At(corner.x, corner.y, 56, 56), "−"))
            value = std::max(limits.min, value - step);
        if (m_gui.SmallButton(Box::At(corner.x + 64, corner.y, 56, 56), "+"))
            value = std::min(limits.max, value + step);
        const std::string label = fmt::format("{} = {:g}", name, std::round(value * 100) / 100);
        m_gui.Surface().Write(label, corner + Vec2{140, 16}, Theme::kHeading);
        m_gui.Surface().Write(help, corner + Vec2{140, 44}, Theme::kSmall);
        if (value != before)
            std::cout << fmt::format("{}: the first card is at {:.1f} degrees", label, FirstAngle())
                      << std::endl;
    }

    float FirstAngle() const
    {
        Fan fan = m_fan;
        fan.count = static_cast<std::size_t>(m_cards);
        return FanAngle(fan, 0);
    }

    /// Also its spoke, which points at the pivot.
    void PaintCard(std::size_t index) const
    {
        Canvas& canvas = m_gui.Surface();
        const Pose pose = FanPose(m_fan, index);
        const Vec2 spoke =
            Rotated({0, m_fan.style.radius * kScreen.Height()}, FanAngle(m_fan, index));
        if (!m_fan.hovered)
            canvas.Line(pose.position, pose.position + spoke, Theme::kGold, 2);
        const auto paint = [&canvas] {
            const Box card{{}, kCardSize};
            canvas.Fill(card, Theme::kRaised, Theme::kWidgetRadius);
            canvas.Outline(card, Theme::kIce, Theme::kWidgetRadius, 3);
            canvas.Write("Slow Time", {14, 26}, Theme::kBody);
        };
        canvas.DrawLayer({1, kCardSize, paint}, {.centre = CardCentre(pose),
                                                 .width = kCardSize.x * pose.scale,
                                                 .degrees = pose.degrees,
                                                 .rasterWidth = kCardSize.x * kHoverScale});
    }

    Gui& m_gui;
    float m_cards = 5;
    Fan m_fan{.fullCount = 5};
};

int main()
{
    try
    {
        GameLoop loop({.window = {"The card fan"}});
        Director::Instance().LoadScene(
            [&loop] { return std::make_unique<FanBench>(loop.Widgets()); });
        loop.Run();
    }
    catch (const std::exception& error)
    {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
