/* The triggers that are in a battle now, each with what has it. Private to src/console. */
#pragma once

#include "rules/state/event.h"

typedef struct BorneTrigger {
    const Trigger *trigger;
    EntityId bearer;        /* NO_ENTITY for the map's and a terrain's */
    const Status *carrier;  /* may be NULL */
    const Terrain *terrain; /* may be NULL */
} BorneTrigger;

typedef ARRAY(BorneTrigger) BorneTriggers;

/* The map's, then each entity's, then each terrain's. The caller frees the array. */
BorneTriggers listBorneTriggers(const Battle *battle);
/* True for "unit.vampire.1" itself, and for its short form "vampire.1". */
bool namesTrigger(const char *name, const char *id);
