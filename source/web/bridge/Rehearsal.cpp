#include "web/bridge/Rehearsal.h"

#include "engine/platform/Sdl.h"
#include "tools/HeadlessGame.h"

#include <algorithm>

namespace ufo {

void Rehearsal::Run(const Preset& preset)
{
    constexpr float kScreenPixels = 1920;
    constexpr int kTicks = kTicksPerSecond / 2;
    for (const Picture& picture : preset.pictures)
    {
        float widestMetres = 0;
        for (const DiskKind& kind : preset.disks)
        {
            if (kind.image == picture.id)
                widestMetres = std::max(widestMetres, kind.sizeMetres.max);
        }
        const float share = std::min(widestMetres / preset.world.Bounds().Width(), 2.0F);
        const int side = 1 + static_cast<int>(share * kScreenPixels);
        if (m_decoded.emplace(picture.Checksum(), side).second)
            DecodeToSquare(picture.bytes, side);
    }
    HeadlessGame({preset, 1}, nullptr).RunTo(kTicks);
}

} // namespace ufo
