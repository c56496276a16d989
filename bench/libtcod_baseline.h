/* libtcod's path finding and field of view, as a baseline for the speed and results of the
 * game's own. */
#pragma once

#include "rules/state/map.h"

typedef struct Baseline Baseline;

/* Copies the terrain. NULL if the benchmark was built without libtcod. */
Baseline *createBaseline(const Map *map);
void destroyBaseline(Baseline *baseline);

/* A* with the game's movement rule: eight directions, and no cutting of corners. Replaces the
 * contents of `route`. */
void findBaselineRoute(Baseline *baseline, Point from, Point to, Route *route);
void computeBaselineView(Baseline *baseline, Point from, int range);
/* As of the last computeBaselineView(). */
bool baselineSees(const Baseline *baseline, Point tile);
