/* Lists and scores the tiles where a unit could stand this turn: its own, and any that one move,
 * two moves or a teleport would reach. A search owns its paths and options until
 * freeMoveSearch(). */
#pragma once

#include "ai/search/cast_search.h"

/* All zeroes is ready for use. */
typedef struct MoveSearch {
    const GoalField *field;
    const Danger *danger;
    TileScore startScore;
    Paths paths;
    bool walking;
    int teleportSlot, teleportTile; /* how far it has got with teleports */
    MoveOptions options;            /* the unit's own tile first */
} MoveSearch;

/* Both are borrowed until the search ends. */
void startMoveSearch(MoveSearch *search, AiContext *ai, const GoalField *field,
                     const Danger *danger);
bool advanceMoveSearch(MoveSearch *search, AiContext *ai);
void freeMoveSearch(MoveSearch *search);
