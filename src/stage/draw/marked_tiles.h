/* The tiles that waiting delayed casts will hit, with the explosions that they will set off if
 * nobody moves. They are worked out from what the viewer knows, and cached until the battle
 * changes. */
#pragma once

#include "rules/turn_forecast.h"

typedef struct StageView StageView;

/* All zeroes is empty. */
typedef struct MarkedTiles {
    int revision; /* of the stage, when they were found */
    Route tiles;
    const Ability **abilities; /* for each tile of the map, the first that hits it, or NULL */
    Battle view;
    Route area; /* scratch */
    Forecaster forecaster;
    TurnForecast forecast;
} MarkedTiles;

/* Brings `marked` up to date, if the battle has changed, and returns it. */
const MarkedTiles *findMarkedTiles(MarkedTiles *marked, const StageView *stage);
void freeMarkedTiles(MarkedTiles *marked);
