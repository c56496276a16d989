/* A map as the battle starts: its terrain, sides and entities. It never changes; the battle keeps
 * what has changed since. A map owns its tile and placement arrays, and borrows the definitions
 * that they point to. */
#pragma once

#include "rules/state/mission.h"

typedef ARRAY(Point) Route;

typedef struct Placement {
    const EntityType *type;
    Point at;
    Side side;
    int wounds; /* the hit points that a unit lacks at the start; it keeps at least one */
    int spent;  /* the ammunition that it lacks */
} Placement;

typedef struct NamedValue {
    const char *name;
    int value;
} NamedValue;

typedef LIST(const NamedValue) NamedValues;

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
    bool explores;   /* the wizards may explore between fights; see turns/exploring.h */
    Area deployment; /* where the wizards may be placed before the battle begins; borrowed */
    Mission mission; /* borrowed */
    /* The battle's variables at the start, as a campaign hands them on; borrowed. */
    NamedValues variables;

    /* In the order of their turns. Change these only with setSide(). */
    Faction sides[MAX_SIDES];
    Team teams[MAX_SIDES];
    int sideCount;
} Map;

/* With two sides, the wizards and the ghosts, which have only ids. */
void initMap(Map *map, int width, int height, const Terrain *fill);
void copyMap(Map *to, const Map *from);
void freeMap(Map *map);

/* Replaces the side with that id, or adds it. Returns SIDE_NONE if the map already has eight. */
Side setSide(Map *map, const Faction *faction);
/* SIDE_NONE if the id is NULL or is not a side of this map. */
Side findSide(const Map *map, const char *id);
/* As findSide(), but with a side to use instead of SIDE_NONE. */
Side findSideOr(const Map *map, const char *id, Side fallback);

/* Fills an empty route with the tiles that can be walked to from `start` as the map begins, nearest
 * first, until there are about `most`. Doors and pools do not count, as they can be got past. */
void findConnected(const Map *map, Point start, int most, Route *tiles);

/* Both are false if either side is SIDE_NONE. A side is its own ally. */
static inline bool areAllied(const Map *map, Side a, Side b)
{
    return a != SIDE_NONE && b != SIDE_NONE && map->teams[a] == map->teams[b];
}

static inline bool areHostile(const Map *map, Side a, Side b)
{
    return a != SIDE_NONE && b != SIDE_NONE && map->teams[a] != map->teams[b];
}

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

/* These two describe the start. During a battle, use terrainAt() and isWalkable(). */
static inline const Terrain *startingTerrainAt(const Map *map, Point tile)
{
    return map->tiles[tileIndex(map, tile)];
}

static inline bool startsWalkable(const Map *map, Point tile)
{
    return insideMap(map, tile) && !startingTerrainAt(map, tile)->blocksMove;
}
