/* The state that the steps of the arena generator share. Only src/mapgen uses it. */
#pragma once

#include <assert.h>

#include "mapgen/arena.h"

typedef enum TileUse { TILE_FREE, TILE_ENTITY, TILE_TERRAIN } TileUse;

typedef struct ArenaBuilder {
    Map *map;
    const Generator *generator;
    const ArenaSettings *settings;
    Random random;
    TileUse uses[MAX_ARENA_SIZE * MAX_ARENA_SIZE]; /* by tileIndex() */
    Route room;                                    /* the tiles inside the walls; never empty */
    Route wizards, ghosts;                         /* where each unit stands */
    int attackersLeft;                             /* ghosts still to be placed with a target */
    Box firstShot; /* spans the first wizard and the first ghost; nothing in it may block sight */
} ArenaBuilder;

/* The pattern's character at that tile, after a flip along each axis whose bit is set. */
static inline char patternAt(TilePattern pattern, Point tile, int flips)
{
    assert(pattern.text); /* it was checked when it was loaded */
    int x = flips & 1 ? pattern.size.x - 1 - tile.x : tile.x;
    int y = flips & 2 ? pattern.size.y - 1 - tile.y : tile.y;
    return pattern.text[y * (pattern.size.x + 1) + x];
}

static inline bool isFreeTile(const ArenaBuilder *builder, Point tile)
{
    return startsWalkable(builder->map, tile) &&
           builder->uses[tileIndex(builder->map, tile)] == TILE_FREE;
}

/* The list must not be empty. */
static inline Point pickTile(ArenaBuilder *builder, const Route *tiles)
{
    return tiles->items[randomBelow(&builder->random, tiles->count)];
}

/* Adds the features, once the units stand. One that fits nowhere is left out. */
void placeArenaFeatures(ArenaBuilder *builder);
