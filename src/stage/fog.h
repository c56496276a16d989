/* How dark each tile is drawn: clear in sight, dim where it is only remembered, and black where
 * it is unexplored. Changes fade, and edges are soft. */
#pragma once

#include "camera/view.h"
#include "rules/state/map.h"

typedef struct Stage Stage;

typedef struct Fog {
    struct FogTile *tiles;
    Route lit, wasLit;
    int revision; /* of the battle, when sight was last worked out */
} Fog;

void resetFog(Stage *stage);
void freeFog(Fog *fog);
void doFog(Stage *stage);
/* From 0, clear, to 1, hidden. Outside the map it is 1. */
double darknessAt(const Stage *stage, Point tile);
void drawFog(const Stage *stage, const View *view);
