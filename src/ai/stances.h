/* The places where a unit could stand this turn: where it is, and wherever one move, two moves or a
 * leap would take it. Private to src/tactics. */
#pragma once

#include "ai/casts.h"

/* All zeroes is ready for use. */
typedef struct StanceSearch {
    const Bearing *bearing;
    const Danger *danger;
    Footing home;
    Paths paths;
    bool walking;
    int leapSlot, leapTile; /* how far it has got with leaps */
    Stances stances;        /* the unit's own tile first */
} StanceSearch;

/* Both are borrowed until the search ends. */
void startStances(StanceSearch *search, Mind *mind, const Bearing *bearing, const Danger *danger);
bool advanceStances(StanceSearch *search, Mind *mind);
void freeStances(StanceSearch *search);
