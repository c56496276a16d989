/* Where a unit is heading, and whether it stirs at all. This is the only part of the AI that looks
 * at the whole map. A new kind of destination is one more row of ERRANDS in heading.c.
 * Private to src/tactics. */
#pragma once

#include "tactics/mind.h"

/* A place worth going to, in the view. */
typedef struct Goal {
    Point at;
    const EntityType *what; /* may be NULL */
} Goal;

/* The enemies that a side sees (with a type) or has a lead on (without). */
typedef ARRAY(Goal) Contacts;

void listContacts(Contacts *contacts, const Battle *view);
/* False for a unit that knows of nothing to get up for. */
bool isAwake(const Battle *view, const Contacts *contacts, const Entity *unit);
/* True if the unit would join a fight that it heard of, and has not heard yet. */
bool canBeRoused(const Entity *unit);

enum { MAX_GOALS = 4 };

/* The search for a unit's heading. All zeroes is ready for use. */
typedef struct Journey {
    const Battle *view;
    const Contacts *contacts;
    EntityId unit;
    int errand;
    Goal goals[MAX_GOALS]; /* nearest first; with none, any unexplored ground will do */
    int goalCount;
    int furthest; /* tiles */
    bool searching;
    Paths paths;

    /* The result. An empty route means that it is heading nowhere. */
    Reason reason;
    Route route;
} Journey;

void startJourney(Journey *journey, const Battle *view, const Contacts *contacts, EntityId unit);
bool advanceJourney(Journey *journey, Mind *mind);
void freeJourney(Journey *journey);
