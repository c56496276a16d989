/* Finds the zone or room that contains a tile. Both are regions that a map defines, and the
 * first in the list wins where they overlap.
 *
 * A zone sets the zoom, and may confine the camera, while the selected unit is inside it. Rooms
 * apply in room scrolling, where the camera stays in one room until the action moves to another.
 * Tiles outside the map's rooms belong to the cells of a fixed grid, so every tile is in some
 * room. */
#pragma once

#include "camera/transform.h"

/* The first region that contains the tile, or NULL. */
const Region *findRegion(const Region *regions, int count, Point tile);
/* These two give bounding boxes in world pixels. */
Rect boxRect(Box box);
Rect regionBounds(const Region *region);

/* The room that holds the tile: one of the map's, or else a cell of the fixed grid. */
typedef struct Room {
    const Region *region; /* NULL for a cell of the grid */
    Rect bounds;
    double zoom; /* 0 to leave it alone */
} Room;

Room findRoom(const CameraScript *script, Shot shot, const Viewport *viewport, Rect world,
              Point tile);
