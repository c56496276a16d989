/* Lists and scores the tiles where a unit could stand this turn: its own, and any that one move,
 * two moves or a teleport would reach. Using an object on arrival is one more option. A search owns
 * its paths and options until freeMoveSearch(). */
#pragma once

#include "ai/search/cast_search.h"

/* All zeroes is ready for use. */
typedef struct MoveSearch {
    const GoalField *field;
    const Danger *danger;
    TileScore startScore;
    PendingMap pending;
    bool heedsPending;
    bool announces; /* the unit has an ability that lands later */
    Paths paths;
    bool walking;
    bool anyStepTriggers;             /* wherever it walks, a trigger may go off */
    bool anySurprises;                /* some walk has been tried with the real rules */
    Route triggerTiles;               /* of objects that react to being stepped on */
    ARRAY(EntityId) blastsAndPickups; /* what explodes or can be taken */
    EntityId nextObject;              /* how far it has got with uses */
    int teleportSlot, teleportTile;   /* how far it has got with teleports */
    MoveOptions options;              /* the unit's own tile first */
} MoveSearch;

/* Both are borrowed until the search ends. The first option is listed at once. `maxMoves` is 1
 * or 2. */
void startMoveSearch(MoveSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger, int maxMoves);
bool advanceMoveSearch(MoveSearch *search, AiContext *ai);
void freeMoveSearch(MoveSearch *search);
