#pragma once
#include "Model.h"

#define SDL_MAIN_HANDLED // Or on Windows, SDL would rename our main.
#include <SDL2/SDL.h>
#include <SDL2/SDL_ttf.h>
#include <optional>
#include <stdexcept>
#include <string>

/// The window, and all that can be drawn in it. It lasts as long as the program.
class Screen {
public:
    void Open() {
        SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
        SDL_Window* window = SDL_CreateWindow("Hit UFO", 100, 100, kWidth, kHeight, 0);
        m_renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
        m_sky = ToTexture(SDL_LoadBMP("sky.bmp"));
        m_saucer = ToTexture(SDL_LoadBMP("saucer.bmp"));
        if (m_sky == nullptr || m_saucer == nullptr)
            throw std::runtime_error("no display, or no sky.bmp and saucer.bmp in this folder");
        TTF_Init();
        m_font = TTF_OpenFont("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc", 48);
        if (m_font == nullptr)
            m_font = TTF_OpenFont("C:/Windows/Fonts/msyh.ttc", 48);
        if (m_font == nullptr)
            throw std::runtime_error("no font was found: name one of your own in Screen.h");
    }

    void DrawSky() { SDL_RenderCopyF(m_renderer, m_sky, nullptr, nullptr); }
    void DrawSaucer(Vec2 at, float width, SDL_Color tint) { Draw(m_saucer, at, width / 2, tint); }
    void Show() { SDL_RenderPresent(m_renderer); }

    void Write(const std::string& text, Vec2 centre, float height = 30, SDL_Color colour = kWhite) {
        SDL_Texture* line = ToTexture(TTF_RenderUTF8_Blended(m_font, text.c_str(), colour));
        Draw(line, centre, height, kWhite);
        SDL_DestroyTexture(line);
    }

    /// Draws a button, and says whether the click is on it.
    bool Button(const std::string& text, Vec2 centre) {
        const SDL_FRect box = {centre.x - 90, centre.y - 25, 180, 50};
        SDL_SetRenderDrawColor(m_renderer, 255, 200, 97, 255);
        SDL_RenderFillRectF(m_renderer, &box);
        Write(text, centre, 30, {20, 20, 60, 255});
        return click && std::abs(click->x - centre.x) <= 90 && std::abs(click->y - centre.y) <= 25;
    }

    std::optional<Vec2> click; // The click that is being handled now, if any.

private:
    SDL_Texture* ToTexture(SDL_Surface* pixels) {
        SDL_Texture* picture = SDL_CreateTextureFromSurface(m_renderer, pixels);
        SDL_FreeSurface(pixels);
        return picture;
    }

    void Draw(SDL_Texture* picture, Vec2 centre, float height, SDL_Color tint) {
        SDL_Point pixels = {1, 1};
        SDL_QueryTexture(picture, nullptr, nullptr, &pixels.x, &pixels.y);
        const float width = height * float(pixels.x) / float(pixels.y);
        const SDL_FRect box = {centre.x - width / 2, centre.y - height / 2, width, height};
        SDL_SetTextureColorMod(picture, tint.r, tint.g, tint.b);
        SDL_RenderCopyF(m_renderer, picture, nullptr, &box);
    }

    SDL_Renderer* m_renderer = nullptr;
    SDL_Texture* m_sky = nullptr;
    SDL_Texture* m_saucer = nullptr;
    TTF_Font* m_font = nullptr;
};
