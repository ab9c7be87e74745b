// Checks Catch.h, by what it draws.
#include "Catch.h"
#include "Check.h"

#include <cmath>
#include <optional>
#include <set>
#include <vector>

using namespace ufo;

namespace assignment3 {

/// What one pass has painted.
struct Picture final : BlindCanvas
{
    void Fill(const Box& box, Colour colour, float /*cornerRadius*/) override
    {
        if (colour == Theme::kPaper)
            basket = box;
        // A primary button is gold too.
        if (colour == Theme::kGold && box.Width() < 60)
            stars.push_back(box);
    }
    void Write(std::string_view text, Vec2 anchor, const TextStyle& /*style*/) override
    {
        texts[std::string(text)] = anchor;
    }

    std::optional<Vec2> LowestStar() const
    {
        const auto lowest =
            std::ranges::max_element(stars, {}, [](const Box& star) { return star.min.y; });
        return lowest == stars.end() ? std::nullopt : std::optional(lowest->Centre());
    }

    Box basket;
    std::vector<Box> stars;
    std::map<std::string, Vec2> texts;
};

enum class Play
{
    Stand,
    Chase,
    Flee
};

/// A GameLoop with no window.
struct Table
{
    explicit Table(unsigned seed = 1) { Load(seed); }

    void Load(unsigned seed)
    {
        director.LoadScene([this, seed] { return std::make_unique<Catch>(gui, keys, seed); });
        Paint();
    }

    void Paint()
    {
        director.EndFrame();
        picture = {};
        gui.BeginPass(nullptr);
        director.CurrentScene().OnGUI();
    }

    void Run(int ticks, Play play = Play::Stand)
    {
        for (int tick = 0; tick < ticks; ++tick)
        {
            if (play != Play::Stand)
                Steer(play);
            director.CurrentScene().Tick();
            Paint();
        }
    }

    void Steer(Play play)
    {
        keys.ReleaseAll();
        const float star = picture.LowestStar().value_or(Vec2{640, 0}).x;
        const float goal = play == Play::Chase ? star : star + (star < 640 ? 200.0F : -200.0F);
        if (std::abs(goal - BasketX()) > 20)
            keys.Press(goal < BasketX() ? KeyCode::Left : KeyCode::Right);
    }

    void Hold(KeyCode key, int ticks)
    {
        keys.Press(key);
        Run(ticks);
        keys.Release(key);
    }

    float BasketX() const { return picture.basket.Centre().x; }
    bool Shows(const std::string& text) const
    {
        if (picture.texts.contains(text))
            return true;
        std::string seen = '"' + text + "\" /";
        for (const auto& [drawn, anchor] : picture.texts)
            seen += " \"" + drawn + '"';
        Check::Note({"The text looked for / those drawn:", "要找的文字 / 实际画出的文字："}, seen);
        return false;
    }

    Picture picture;
    Strings strings;
    Gui gui{picture, strings};
    Keyboard keys;
    Director director;
};

bool IsNear(float value, float wanted, float slack = 1)
{
    return std::abs(value - wanted) <= slack;
}

bool Moves()
{
    Table table;
    table.Hold(KeyCode::Left, 10);
    table.Run(10);
    const float left = table.BasketX();
    table.Hold(KeyCode::Right, 20);
    return IsNear(left, 440) && IsNear(table.BasketX(), 840);
}

bool StaysOnScreen()
{
    Table table;
    table.Hold(KeyCode::Left, 50);
    const float left = table.picture.basket.min.x;
    table.Hold(KeyCode::Right, 80);
    return IsNear(left, 0) && IsNear(table.picture.basket.max.x, 1280);
}

bool Rains()
{
    Table table;
    table.Run(30);
    const bool hasOne = table.picture.stars.size() == 1;
    table.Run(60);
    return hasOne && table.picture.stars.size() == 2 &&
           IsNear(table.picture.LowestStar()->y, 450, 11);
}

/// Where the first eight stars fall.
std::vector<float> PlacesOf(unsigned seed)
{
    Table table(seed);
    std::vector<float> places;
    for (int second = 0; second < 8; ++second)
    {
        table.Run(second == 0 ? 30 : 60, Play::Chase);
        for (const Box& star : table.picture.stars)
        {
            if (star.Centre().y < 300)
                places.push_back(star.Centre().x);
        }
    }
    return places;
}

bool FollowsItsSeed()
{
    const std::vector<float> places = PlacesOf(1);
    return std::set(places.begin(), places.end()).size() > 4 && places == PlacesOf(1) &&
           places != PlacesOf(2) &&
           std::ranges::all_of(places, [](float x) { return x >= 200 && x <= 1080; });
}

bool Scores()
{
    Table table;
    const bool hasBegun = table.Shows("Score 0") && table.Shows("Lives 3");
    table.Run(11 * 60 + 40, Play::Chase);
    return hasBegun && table.Shows("Score 10") && table.Shows("Lives 3") &&
           table.picture.stars.size() == 2;
}

bool CatchesByTheRim()
{
    Table table;
    // The basket moves in steps of 20. Find a star whose centre will pass just beyond its edge.
    for (unsigned seed = 1; seed < 60; ++seed)
    {
        table.Load(seed);
        table.Run(5);
        const float star = table.picture.LowestStar().value_or(Vec2{}).x;
        const float beyond = std::fmod(std::abs(star - 640), 20.0F);
        if (beyond < 5 || beyond > 10 || std::abs(star - 640) < 80)
            continue;
        const int ticks = static_cast<int>(std::abs(star - 640) / 20) - 4;
        table.Hold(star < 640 ? KeyCode::Left : KeyCode::Right, ticks);
        table.Run(165 - ticks);
        return table.Shows("Score 1");
    }
    return false;
}

bool CostsALife()
{
    Table table;
    table.Run(175, Play::Flee);
    return table.Shows("Lives 2") && table.Shows("Score 0") &&
           !table.picture.texts.contains("Play again");
}

bool Ends()
{
    Table table;
    table.Run(300, Play::Flee);
    table.keys.ReleaseAll();
    const float basket = table.BasketX();
    table.Hold(basket < 640 ? KeyCode::Right : KeyCode::Left, 300);
    return table.Shows("Lives 0") && table.Shows("Score 0") && table.Shows("Play again") &&
           table.BasketX() == basket;
}

bool Restarts()
{
    Table table;
    table.Run(300, Play::Flee);
    if (!table.Shows("Play again"))
        return false;
    const InputEvent click{InputEvent::Kind::Press, table.picture.texts["Play again"]};
    table.gui.BeginPass(&click);
    table.director.CurrentScene().OnGUI();
    const bool hasAsked = table.director.IsSceneChanging();
    table.Paint();
    table.Run(160, Play::Chase);
    return hasAsked && table.Shows("Lives 3") && table.Shows("Score 1");
}

bool PaintsWithoutPlaying()
{
    Table table;
    table.Run(30);
    const std::optional<Vec2> star = table.picture.LowestStar();
    table.keys.Press(KeyCode::Left);
    for (int pass = 0; pass < 100; ++pass)
        table.Paint();
    return star && star == table.picture.LowestStar() && IsNear(table.BasketX(), 640);
}

} // namespace assignment3

void RunChecks(Check& check, const char* /*file*/)
{
    using namespace assignment3;
    check.Claim(Moves(),
                {"the arrows move the basket at 1,200 a second", "方向键让篮子每秒移动 1200 像素"});
    check.Claim(StaysOnScreen(),
                {"the basket stops at the edges of the screen", "篮子停在屏幕边缘"});
    check.Claim(Rains(), {"a star comes each second, and falls at 300 a second",
                          "每秒出现一颗星星，每秒下落 300 像素"});
    check.Claim(FollowsItsSeed(), {"the seed alone decides where, from 200 to 1,080",
                                   "位置在 200 到 1080 之间，只由随机种子决定"});
    check.Claim(Scores(), {"a caught star is gone, and scores 1", "接住的星星消失，得 1 分"});
    check.Claim(CatchesByTheRim(), {"a star that only grazes the basket is caught too",
                                    "只擦到篮子边缘的星星也算接住"});
    check.Claim(CostsALife(), {"a missed star costs one life", "漏掉一颗星星，扣一条命"});
    check.Claim(Ends(), {"with no lives left, all stands still and the button shows",
                         "生命用完后，一切停止，并出现按钮"});
    check.Claim(Restarts(), {"the button asks the Director for a new game",
                             "点击按钮后，通过 Director 加载一局新游戏"});
    check.Claim(PaintsWithoutPlaying(), {"painting moves nothing", "绘制不会移动任何东西"});
}
