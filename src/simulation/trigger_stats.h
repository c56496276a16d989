/* How often each trigger that was in play ran, and how near the others came to it. Rows are kept in
 * order of id, so the result does not depend on the order in which battles are added. All zeroes is
 * empty. Nothing here can fail. */
#pragma once

#include "rules/state/trigger_notes.h"

typedef struct TriggerRow {
    const char *id, *origin; /* the origin may be "" */
    TriggerKind when;
    int64_t runs, healing;
    bool wasSetOff;
    Verdict furthest; /* if it was set off */
    const char *key;  /* for VERDICT_FILTERED: the first, in alphabetical order, that failed */
} TriggerRow;

typedef struct TriggerStats {
    ARRAY(TriggerRow) rows;
    bool spansMaps; /* a map's trigger is then named by its origin, as its number is not unique */
    Arena arena;
} TriggerStats;

void freeTriggerStats(TriggerStats *stats);
/* Adds a row if there is none. The pointer is good until the next is added. */
TriggerRow *rowOfTrigger(TriggerStats *stats, const Trigger *trigger);
/* NULL if no trigger with that id was in play. */
const TriggerRow *findTriggerRow(const TriggerStats *stats, const char *id);
void countTriggerNote(TriggerStats *stats, const TriggerNote *note);
void mergeTriggerStats(TriggerStats *into, const TriggerStats *from);
