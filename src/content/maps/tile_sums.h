/* A summed-area table, which says in constant time for each box whether an area holds any tile of a
 * set. A map may have thousands of areas with hundreds of boxes each, so scanning them would be
 * slow. */
#pragma once

#include "rules/state/map.h"

/* For each corner between tiles, how many of the set lie above it and to its left. */
typedef struct TileSums {
    int width, height;
    int *sums; /* release with free() */
} TileSums;

/* `chosen` has a flag for each tile. NULL chooses the walkable tiles. */
TileSums sumTiles(const Map *map, const bool *chosen);
bool areaHoldsAny(const TileSums *tiles, const Area *area);
