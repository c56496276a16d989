/* How dark each tile is: clear in sight, dim where it is only remembered, and black where it is
 * unexplored. Changes fade. A Fog owns its arrays, and all zeroes is ready for resetFog(). */
#pragma once

#include "rules/state/map.h"

typedef struct StageView StageView;

#define REMEMBERED_DARKNESS 0.55

typedef struct Fog {
    struct FogTile *tiles;
    Route lit, wasLit;
    int revision; /* of the battle, when sight was last worked out */
} Fog;

/* `fog` is the one that the view points to. A reset shows the present state with no fading. */
void resetFog(Fog *fog, const StageView *stage);
void doFog(Fog *fog, const StageView *stage);
void freeFog(Fog *fog);

bool hasFog(const StageView *stage);
/* From 0, clear, to 1, hidden. Outside the map it is 1. */
double darknessAt(const StageView *stage, Point tile);
