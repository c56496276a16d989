/* A set of tiles that can be listed and searched. It owns its array. */
#pragma once

#include "rules/state/ground.h"

/* All zeroes is empty. Add tiles to `list` in any order, and then call sortTileSet(). */
typedef struct TileSet {
    Route list;
} TileSet;

/* Sorts the tiles row by row, and drops repeats. */
void sortTileSet(TileSet *set);
bool hasTile(const TileSet *set, Point tile);
bool hasAnyTile(const TileSet *set, Box box);
bool sameTiles(const TileSet *a, const TileSet *b);
