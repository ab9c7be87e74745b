#include "engine/platform/TextureCache.h"

#include "engine/pool/PoolSettings.h"

#include <SDL.h>

#include <memory>
#include <utility>

namespace ufo {

constexpr int kAfterTheViewsPools = 1;

SharedTexture::SharedTexture(std::string name, Owned<SDL_Texture> texture)
    : PooledObject(std::move(name)), m_texture(std::move(texture))
{
    int width = 0;
    int height = 0;
    SDL_QueryTexture(m_texture.get(), nullptr, nullptr, &width, &height);
    m_sizePixels = {static_cast<float>(width), static_cast<float>(height)};
}

SDL_Texture* SharedTexture::Tinted(Colour tint) const
{
    SDL_SetTextureColorMod(Get(), tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(Get(), tint.a);
    return Get();
}

TextureCache::TextureCache(ObjectPoolManager& pools, const std::string& name, std::size_t capacity,
                           float expirySeconds)
    : m_pool(pools.CreatePool<SharedTexture>(name, {.mode = SpawnMode::Multi,
                                                    .capacity = capacity,
                                                    .expirySeconds = expirySeconds,
                                                    .autoReleaseSeconds = 1,
                                                    .priority = kAfterTheViewsPools}))
{}

const SharedTexture* TextureCache::Find(std::string_view name)
{
    SharedTexture* texture = m_pool.Spawn(name);
    if (texture != nullptr)
        m_usedThisFrame.push_back(texture);
    return texture;
}

const SharedTexture& TextureCache::Add(std::string_view name, Owned<SDL_Texture> texture,
                                       int priority)
{
    SharedTexture& added =
        m_pool.Grow(std::make_unique<SharedTexture>(std::string(name), std::move(texture)));
    added.SetPriority(priority);
    m_usedThisFrame.push_back(&added);
    return added;
}

void TextureCache::EndFrame()
{
    for (SharedTexture* texture : m_usedThisFrame)
        m_pool.Unspawn(*texture);
    m_usedThisFrame.clear();
}

} // namespace ufo
