#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

struct SeenSaucer
{
    float x = 0; ///< Of its centre.
    float y = 0;
    float size = 0;
    int colour = 0; ///< As 0xRRGGBB.
};

struct SeenText
{
    std::string text;
    float x = 0;
    float y = 0;
};

/// Plays a stage from outside. It calls the stage's Start and Frame, on a clock of its own, pushes
/// clicks into SDL's queue, and knows only what is drawn. To see that, it stands between the stage
/// and some of SDL's functions: link with --wrap for each one that Player.cpp names.
class Player
{
public:
    explicit Player(unsigned seed = 1);

    void SetFramesASecond(int frames) { m_framesASecond = frames; }
    void NextFrame();
    void Wait(double seconds);
    /// Whether it came true in that time.
    bool WaitUntil(const std::function<bool()>& isTrue, double seconds);
    void Click(float x, float y);
    /// Clicks that text, if it is there.
    bool Press(std::string_view text);
    /// Waits for a saucer that is wholly on the screen.
    std::optional<SeenSaucer> NextSaucer();
    bool ShootNextSaucer();
    /// Lets every saucer go, and presses "Play again".
    bool LoseAndPlayAgain();
    /// Paints the next frame in full, and saves it as BMP.
    void Photograph(const std::string& file);

    const std::vector<SeenSaucer>& Saucers() const;
    const std::vector<SeenText>& Texts() const;
    std::optional<SeenText> TextThatBegins(std::string_view start) const;
    /// 30 for "Score", where the screen says "Score 30".
    std::optional<int> Number(const std::string& label) const;

private:
    int m_framesASecond = 50;
};

} // namespace ufo
