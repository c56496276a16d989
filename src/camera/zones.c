#include "camera/zones.h"

#include <assert.h>

const Region *findRegion(const Region *regions, int count, Point tile)
{
    for (int i = 0; i < count; i++) {
        for (int box = 0; box < regions[i].boxes.count; box++) {
            if (boxContains(regions[i].boxes.items[box], tile)) {
                return &regions[i];
            }
        }
    }
    return NULL;
}

Rect boxRect(Box box)
{
    return growRectTo(tileRect(box.from), rectCorner(tileRect(box.to), 2));
}

Rect regionBounds(const Region *region)
{
    assert(region->boxes.count > 0);
    Rect bounds = boxRect(region->boxes.items[0]);
    for (int i = 1; i < region->boxes.count; i++) {
        Rect box = boxRect(region->boxes.items[i]);
        bounds = growRectTo(growRectTo(bounds, rectCorner(box, 0)), rectCorner(box, 2));
    }
    return bounds;
}

static Point screenful(Shot shot, const Viewport *viewport)
{
    double tile = TILE_SIZE * shot.zoom * viewport->density;
    Point size = {maxInt(1, (int)(viewport->free.w / tile)),
                  maxInt(1, (int)(viewport->free.h / tile))};
    return makeView(shot, viewport).facing % 2 == 0 ? size : (Point){size.y, size.x};
}

Room findRoom(const CameraScript *script, Shot shot, const Viewport *viewport, Rect world,
              Point tile)
{
    const Region *region = findRegion(script->rooms.items, script->rooms.count, tile);
    if (region) {
        return (Room){region, region->confine ? regionBounds(region) : world, region->zoom};
    }
    Point size = script->roomSize.x > 0 ? script->roomSize : screenful(shot, viewport);
    Point corner = {maxInt(0, tile.x) / size.x * size.x, maxInt(0, tile.y) / size.y * size.y};
    return (Room){.bounds = boxRect((Box){corner, {corner.x + size.x - 1, corner.y + size.y - 1}})};
}
