/* What the difference between two battles is worth to the unit that brought it about.
 * Private to src/tactics. */
#pragma once

#include "ai/position.h"

typedef struct Change {
    Mind *mind;
    const Bearing *bearing; /* of the unit that acted */
    const Ability *ability; /* NULL for a move */
    const Battle *before, *after;
} Change;

typedef struct Verdict {
    Score score;
    int shift; /* the part of the score that is a guess at better lines of fire */
    bool displaces;
} Verdict;

/* `events` are those that led from the one battle to the other. */
Verdict judgeChange(const Change *change, const EventList *events);
