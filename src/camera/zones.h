/* The zones and rooms that a map sets out. */
#pragma once

#include "camera/view.h"

/* The first that holds the tile, or NULL. */
const Region *findRegion(const Region *regions, int count, Point tile);
/* In the world. */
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
