/* A change that a modder makes to a battle from the console. It goes through the same effects and
 * triggers as a command, and so comes out as ordinary events, which a replay can play. */
#pragma once

#include "rules/command.h"

typedef struct Intervention {
    /* A trigger of the map or of `self`, which runs whatever its filters, condition and count say.
     * If this is NULL, `effect` runs as an action of the map. */
    const Trigger *trigger;
    const Status *carrier; /* the status or relic that has the trigger, or NULL */
    Effect effect;
    EntityId self, other; /* either may be NO_ENTITY; for a terrain's trigger, self is */
    Point at;             /* of that terrain */
    int damage;           /* that the trigger is to see */
} Intervention;

/* Appends what happened to `events`. The battle must be open, and not a view. `notes` may be NULL.
 */
void applyIntervention(Battle *battle, const Intervention *intervention, EventList *events,
                       TriggerNotes *notes);
