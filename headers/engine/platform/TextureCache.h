#pragma once

#include "engine/math/Colour.h"
#include "engine/math/Vec2.h"
#include "engine/platform/Sdl.h"
#include "engine/pool/ObjectPool.h"
#include "engine/pool/ObjectPoolManager.h"
#include "engine/pool/PooledObject.h"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ufo {

class Sprite;

/// A texture in a multi-spawn pool, named by all that went into it.
class SharedTexture final : public PooledObject
{
public:
    SharedTexture(std::string name, Owned<SDL_Texture> texture);

    SDL_Texture* Get() const { return m_texture.get(); }
    /// The texture, set to be drawn in that colour.
    SDL_Texture* Tinted(Colour tint) const;
    Vec2 SizePixels() const { return m_sizePixels; }

    /// The same picture, once a Blitter has needed it.
    mutable std::shared_ptr<const Sprite> sprite;

private:
    Owned<SDL_Texture> m_texture;
    Vec2 m_sizePixels;
};

/// Keeps what is dear to render. Each use in a frame spawns the texture, and the end of the frame
/// gives them all back; one that nobody asks for any more expires.
class TextureCache
{
public:
    TextureCache(ObjectPoolManager& pools, const std::string& name, std::size_t capacity,
                 float expirySeconds);

    /// Good until EndFrame. Null if it has yet to be made and added.
    const SharedTexture* Find(std::string_view name);
    /// When the cache is full, what has a higher priority is kept longer.
    const SharedTexture& Add(std::string_view name, Owned<SDL_Texture> texture, int priority = 0);
    void EndFrame();
    void Clear() { m_pool.ReleaseAllUnused(); }

private:
    ObjectPool<SharedTexture>& m_pool;
    std::vector<SharedTexture*> m_usedThisFrame;
};

} // namespace ufo
