/* A map's terrain, and the entities on it at the start. Terrain is fixed for the battle:
 * whatever can change, such as a door or a pool, is an entity. A map owns its tile and placement
 * arrays, and borrows the definitions that they point to. */
#pragma once

#include "rules/state/mission.h"

typedef ARRAY(Point) Route;

typedef struct Placement {
    const EntityType *type;
    Point at;
    Side side;
} Placement;

typedef enum FogRule {
    FOG_FULL,   /* terrain must be explored, and units seen */
    FOG_MAPPED, /* terrain is known; units must be seen */
    FOG_NONE
} FogRule;

typedef struct Map {
    int width, height;
    const Terrain **tiles; /* row by row */
    ARRAY(Placement) placements;
    FogRule fog;
    Mission mission; /* borrowed */
} Map;

void initMap(Map *map, int width, int height, const Terrain *fill);
void copyMap(Map *to, const Map *from);
void freeMap(Map *map);

/* Fills an empty route with the tiles that can be walked to from `start`, nearest first, until
 * there are about `most`. Doors and pools do not count, as they can be got past. */
void findConnected(const Map *map, Point start, int most, Route *tiles);

static inline int tileCount(const Map *map)
{
    return map->width * map->height;
}

static inline bool insideMap(const Map *map, Point tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < map->width && tile.y < map->height;
}

static inline int tileIndex(const Map *map, Point tile)
{
    return tile.y * map->width + tile.x;
}

static inline Point tileAtIndex(const Map *map, int index)
{
    return (Point){index % map->width, index / map->width};
}

/* The tile must be inside the map. */
static inline const Terrain *terrainAt(const Map *map, Point tile)
{
    return map->tiles[tileIndex(map, tile)];
}

static inline bool isWalkable(const Map *map, Point tile)
{
    return insideMap(map, tile) && !terrainAt(map, tile)->blocksMove;
}
