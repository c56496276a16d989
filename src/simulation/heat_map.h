/* Where things happened, summed over many battles. Maps of different sizes share their top left
 * corner. All zeroes is empty. Nothing here can fail. */
#pragma once

#include "rules/state/event.h"

typedef enum HeatLayer {
    HEAT_WIZARD_FALLS, /* of any unit in their team */
    HEAT_OTHER_FALLS,
    HEAT_STEPS, /* of any unit onto the tile */
    HEAT_LAYER_COUNT
} HeatLayer;

typedef struct HeatTile {
    int64_t counts[HEAT_LAYER_COUNT];
    int64_t open; /* the battles in which it could be walked on at the start */
} HeatTile;

typedef struct HeatMap {
    int width, height;
    HeatTile *tiles; /* row by row; owned */
    int64_t battles;
} HeatMap;

void freeHeatMap(HeatMap *heat);
void countHeat(HeatMap *heat, const Battle *battle, const Event *event);
/* Call once for each battle. */
void countGround(HeatMap *heat, const Map *map);
void mergeHeatMaps(HeatMap *into, const HeatMap *from);
/* False if the battles were not all on the same ground. */
bool hasOneGround(const HeatMap *heat);

static inline HeatTile *heatAt(const HeatMap *heat, Point tile)
{
    return &heat->tiles[tile.y * heat->width + tile.x];
}

/* For FOR_EACH_TILE. */
static inline Box boxOfHeatMap(const HeatMap *heat)
{
    return (Box){{0, 0}, {heat->width - 1, heat->height - 1}};
}
