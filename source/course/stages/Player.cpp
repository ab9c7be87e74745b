#include "Player.h"

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>

#include <cstdlib>
#include <utility>

// Every stage has these two.
void Start();
bool Frame();

namespace {

constexpr float kScreenWidth = 960;

struct Picture
{
    std::vector<ufo::SeenSaucer> saucers;
    std::vector<ufo::SeenText> texts;
};

double g_seconds = 0;
unsigned g_seed = 0;
Picture g_picture;
std::optional<std::string> g_textToCome; // It has been made into pixels, so it is copied next.
std::string g_photoFile; // Without one, nothing is painted, which is many times quicker.

void See(SDL_Texture* texture, const SDL_FRect* box)
{
    if (box == nullptr) // The sky covers all that came before.
    {
        g_picture = {};
        return;
    }
    const float x = box->x + box->w / 2;
    const float y = box->y + box->h / 2;
    SDL_Color tint;
    SDL_GetTextureColorMod(texture, &tint.r, &tint.g, &tint.b);
    if (!g_textToCome)
        g_picture.saucers.push_back({x, y, box->w, tint.r << 16 | tint.g << 8 | tint.b});
    else
        g_picture.texts.push_back({*std::exchange(g_textToCome, {}), x, y});
}

} // namespace

// The linker sends the stage's calls of F to __wrap_F, and ours of __real_F to F.
// NOLINTBEGIN(clang-diagnostic-reserved-*, readability-identifier-naming)
extern "C" {

decltype(SDL_RenderCopyExF) __real_SDL_RenderCopyExF;
decltype(TTF_RenderUTF8_Blended) __real_TTF_RenderUTF8_Blended;

/// SDL asks D-Bus about the desktop, and that keeps some memory. It is not the student's leak.
const char* __lsan_default_suppressions()
{
    return "leak:libdbus-1";
}

Uint64 __wrap_SDL_GetTicks64()
{
    return static_cast<Uint64>(g_seconds * 1000);
}

Uint32 __wrap_SDL_GetTicks()
{
    return static_cast<Uint32>(g_seconds * 1000);
}

Uint64 __wrap_SDL_GetPerformanceCounter()
{
    return g_seed;
}

SDL_Surface* __wrap_TTF_RenderUTF8_Blended(TTF_Font* font, const char* text, SDL_Color colour)
{
    g_textToCome = text;
    return __real_TTF_RenderUTF8_Blended(font, g_photoFile.empty() ? "." : text, colour);
}

int __wrap_SDL_RenderCopyExF(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part,
                             const SDL_FRect* box, double degrees, const SDL_FPoint* pivot,
                             SDL_RendererFlip flip)
{
    See(texture, box);
    if (g_photoFile.empty())
        return 0;
    return __real_SDL_RenderCopyExF(renderer, texture, part, box, degrees, pivot, flip);
}

int __wrap_SDL_RenderCopyF(SDL_Renderer* renderer, SDL_Texture* texture, const SDL_Rect* part,
                           const SDL_FRect* box)
{
    return __wrap_SDL_RenderCopyExF(renderer, texture, part, box, 0, nullptr, SDL_FLIP_NONE);
}

void __wrap_SDL_RenderPresent(SDL_Renderer* renderer)
{
    SDL_RenderFlush(renderer);
    if (!g_photoFile.empty())
        SDL_SaveBMP(SDL_GetWindowSurface(SDL_RenderGetWindow(renderer)), g_photoFile.c_str());
}
}
// NOLINTEND(clang-diagnostic-reserved-*, readability-identifier-naming)

namespace ufo {

Player::Player(unsigned seed)
{
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    g_seed = seed;
    Start();
    NextFrame();
}

void Player::NextFrame()
{
    g_seconds += 1.0 / m_framesASecond;
    Frame();
}

void Player::Wait(double seconds)
{
    WaitUntil([] { return false; }, seconds);
}

bool Player::WaitUntil(const std::function<bool()>& isTrue, double seconds)
{
    for (long frames = SDL_lround(seconds * m_framesASecond); frames > 0 && !isTrue(); --frames)
        NextFrame();
    return isTrue();
}

void Player::Click(float x, float y)
{
    SDL_Event click{};
    click.button.button = SDL_BUTTON_LEFT;
    click.button.x = static_cast<int>(x);
    click.button.y = static_cast<int>(y);
    for (const SDL_EventType type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP})
    {
        click.type = type;
        SDL_PushEvent(&click);
    }
    NextFrame();
}

bool Player::Press(std::string_view text)
{
    const std::optional<SeenText> button = TextThatBegins(text);
    if (button)
    {
        Click(button->x, button->y);
        NextFrame(); // A new scene begins only now.
    }
    return button.has_value();
}

std::optional<SeenSaucer> Player::NextSaucer()
{
    std::optional<SeenSaucer> found;
    WaitUntil(
        [&found] {
            for (const SeenSaucer& saucer : g_picture.saucers)
            {
                if (std::abs(saucer.x - kScreenWidth / 2) < (kScreenWidth - saucer.size) / 2)
                    found = saucer;
            }
            return found.has_value();
        },
        10);
    return found;
}

bool Player::ShootNextSaucer()
{
    const std::optional<SeenSaucer> saucer = NextSaucer();
    if (saucer)
        Click(saucer->x, saucer->y);
    return saucer.has_value();
}

bool Player::LoseAndPlayAgain()
{
    WaitUntil([this] { return TextThatBegins("Play again").has_value(); }, 90);
    return Press("Play again");
}

void Player::Photograph(const std::string& file)
{
    g_photoFile = file;
    NextFrame();
    g_photoFile.clear();
}

const std::vector<SeenSaucer>& Player::Saucers() const
{
    return g_picture.saucers;
}

const std::vector<SeenText>& Player::Texts() const
{
    return g_picture.texts;
}

std::optional<SeenText> Player::TextThatBegins(std::string_view start) const
{
    for (const SeenText& seen : Texts())
    {
        if (seen.text.starts_with(start))
            return seen;
    }
    return std::nullopt;
}

std::optional<int> Player::Number(const std::string& label) const
{
    const std::optional<SeenText> seen = TextThatBegins(label + ' ');
    return seen ? std::optional(std::atoi(seen->text.c_str() + label.size())) : std::nullopt;
}

} // namespace ufo
