/* The terrain as it is during a battle: the map's own, except where the battle has a TerrainChange.
 * Every tile passed here must be inside the map, except to isWalkable(). */
#pragma once

#include "rules/state/battle.h"

/* What a view has on a tile that is not explored. It blocks movement and sight. */
extern const Terrain UNKNOWN_TERRAIN;

/* NULL if the tile has never changed. */
const TerrainChange *terrainChangeAt(const Battle *battle, Point tile);
Ground groundAt(const Battle *battle, Point tile);
/* What the side last saw there, whether or not it has explored the tile. */
Ground groundKnownTo(const Battle *battle, Side side, Point tile);
const Terrain *terrainKnownTo(const Battle *battle, Side side, Point tile);

static inline const Terrain *terrainAt(const Battle *battle, Point tile)
{
    int index = tileIndex(battle->map, tile);
    TileBits bits = battle->tiles.items[index];
    if (bits & (TILE_CHANGED | TILE_UNKNOWN)) {
        return bits & TILE_UNKNOWN ? &UNKNOWN_TERRAIN : terrainChangeAt(battle, tile)->now.terrain;
    }
    return battle->map->tiles[index];
}

static inline bool isWalkable(const Battle *battle, Point tile)
{
    return insideMap(battle->map, tile) && !terrainAt(battle, tile)->blocksMove;
}

/* False for a tile outside the map. */
bool groundHasTag(const Battle *battle, Point tile, const char *tag);

static inline bool sameGround(Ground a, Ground b)
{
    return a.terrain == b.terrain && a.until == b.until;
}

/* The rest is for applyEvent() and loaders. */

/* The tile's change, which is added if there is none. */
TerrainChange *editTerrain(Battle *battle, Point tile);
/* Brings TILE_OPAQUE into step with the tile's terrain and object. */
void refreshOpacity(Battle *battle, Point tile);
/* The same, for a caller who knows what is on the tile. */
void setOpacity(Battle *battle, Point tile, bool objectBlocksSight);
/* A view has a change only where it differs from the map, so equal knowledge gives equal views. */
void setGroundInView(Battle *view, Point tile, Ground ground);
/* refreshBattle()'s work on the tiles of the true battle. */
void refreshTiles(Battle *battle);
