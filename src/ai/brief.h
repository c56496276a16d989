/* What the map's open objectives mean for the AI. Both sides know them, as both players would.
 * Private to src/tactics. */
#pragma once

#include "rules/state/battle.h"

/* All zeroes is a plain battle. */
typedef struct Brief {
    const Objective *open[MAX_OBJECTIVES];
    int openCount;
    const Objective *exit; /* the first area that the wizards must reach, or NULL */
    int roundsLeft;        /* to win in, counting this one; 0 if there is no hurry */
    bool holdsOut;         /* the wizards have nothing left to do but survive */
    int overtime;          /* rounds since the wizards should have been done */
} Brief;

void readBrief(Brief *brief, const Battle *view);

typedef enum Role {
    ROLE_NONE,
    ROLE_QUARRY, /* to be banished */
    ROLE_PRIZE,  /* to be collected */
    ROLE_WARD    /* to be protected, or brought to the exit */
} Role;

typedef struct Stake {
    Role role;
    bool needed; /* the battle turns on it, and not just a medal */
} Stake;

Stake stakeIn(const Brief *brief, const Entity *entity);
/* How much what happens to the entity matters, in percent. */
int importanceOf(const Brief *brief, const Entity *entity);
/* True for a ward who cannot look after itself. */
bool needsEscort(const Brief *brief, const Entity *unit);
/* Where wizards at `from` must go, as far as the view shows. False if nowhere. */
bool findDestination(const Brief *brief, const Battle *view, Point from, Point *destination);
