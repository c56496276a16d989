/* The tiles that the strikes waiting to land will hit, with the blasts that they will set off if
 * nobody moves. They are worked out from what the viewer knows. */
#pragma once

#include "rules/forecast.h"

typedef struct Stage Stage;

/* All zeroes is empty. */
typedef struct MarkedTiles {
    int revision; /* of the stage, when they were found */
    Route tiles;
    const Ability **abilities; /* for each tile of the map, the first that hits it, or NULL */
    Battle view;
    Forecaster forecaster;
    Forecast forecast;
} MarkedTiles;

/* Brings the stage's own up to date, if anything has changed, and returns them. */
const MarkedTiles *findMarkedTiles(Stage *stage);
void freeMarkedTiles(MarkedTiles *marked);
