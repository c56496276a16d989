/* Says at once whether an area holds any tile of some set, however large its boxes are. A map may
 * have thousands of areas with hundreds of boxes each. */
#pragma once

#include "rules/state/map.h"

/* For each corner between tiles, how many of the set lie above it and to its left. */
typedef struct TileSums {
    int width, height;
    int *sums; /* release with free() */
} TileSums;

/* `chosen` has an entry for each tile. NULL chooses those that can be stood on. */
TileSums sumTiles(const Map *map, const bool *chosen);
bool areaHoldsAny(const TileSums *tiles, const Area *area);
