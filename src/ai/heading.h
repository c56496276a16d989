/* The search for where a unit is heading. This is the only part of the AI that looks at the whole
 * map. Private to src/tactics. */
#pragma once

#include "ai/errands.h"

/* All zeroes is ready for use. */
typedef struct Journey {
    Outing outing;
    int errand; /* the one being tried, or that was found */
    bool searching, over;
    Paths paths;

    /* The result. An empty route means that it is heading nowhere. */
    Reason reason;
    Route route;
} Journey;

void startJourney(Journey *journey, const Battle *view, const Contacts *contacts, EntityId unit);
bool advanceJourney(Journey *journey, Mind *mind);
void freeJourney(Journey *journey);
