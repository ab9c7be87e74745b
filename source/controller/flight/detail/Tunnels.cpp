#include "controller/flight/detail/Tunnels.h"

#include <cmath>

namespace ufo {

void UndoTunnels(Sky& sky, IFlight& flight)
{
    for (const GameObject* obstacle : sky.Objects())
    {
        if (obstacle->motion)
            continue;
        for (GameObject* disk : sky.Objects())
        {
            if (!disk->IsTarget())
                continue;
            // Deep enough in for Box2D to find the contact, whatever the disk's shape.
            const float reach = obstacle->collider.radiusMetres + disk->collider.radiusMetres / 4;
            const Vec2 from = disk->transform.previous.position;
            const Vec2 way = disk->Position() - from;
            const Vec2 ahead = obstacle->Position() - from;
            const float length = Length(way);
            if (length <= disk->collider.radiusMetres)
                continue;
            const float along = (ahead.x * way.x + ahead.y * way.y) / length;
            const float aside = (ahead.x * way.y - ahead.y * way.x) / length;
            if (std::abs(aside) >= reach)
                continue;
            const float entry = along - std::sqrt(reach * reach - aside * aside);
            if (entry > 0 && entry < length)
                flight.SetPose(*disk,
                               {from + way * (entry / length), disk->transform.current.degrees});
        }
    }
}

} // namespace ufo
