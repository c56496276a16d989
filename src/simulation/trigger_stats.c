#include "simulation/trigger_stats.h"

#include <string.h>

#include "base/text.h"

void freeTriggerStats(TriggerStats *stats)
{
    ARRAY_FREE(&stats->rows);
    freeArena(&stats->arena);
}

/* The index of the first row whose id is not before that one. */
static int placeOfId(const TriggerStats *stats, const char *id)
{
    int low = 0;
    for (int high = stats->rows.count; low < high;) {
        int middle = (low + high) / 2;
        if (strcmp(stats->rows.items[middle].id, id) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

const TriggerRow *findTriggerRow(const TriggerStats *stats, const char *id)
{
    int place = placeOfId(stats, id);
    bool isThere = place < stats->rows.count && strcmp(stats->rows.items[place].id, id) == 0;
    return isThere ? &stats->rows.items[place] : NULL;
}

static TriggerRow *rowFor(TriggerStats *stats, const char *id, const char *origin, TriggerKind when)
{
    int place = placeOfId(stats, id);
    if (!findTriggerRow(stats, id)) {
        TriggerRow row = {arenaString(&stats->arena, id), arenaString(&stats->arena, origin),
                          .when = when};
        ARRAY_INSERT(&stats->rows, place, row);
    }
    /* Variations of one unit can each have a trigger of this id. */
    TriggerRow *row = &stats->rows.items[place];
    if (strcmp(origin, row->origin) < 0) {
        row->origin = arenaString(&stats->arena, origin);
        row->when = when;
    }
    return row;
}

TriggerRow *rowOfTrigger(TriggerStats *stats, const Trigger *trigger)
{
    const char *origin = trigger->origin ? trigger->origin : "";
    bool goesByOrigin = stats->spansMaps && *origin && startsWith(trigger->id, "map.");
    /* A name must not depend on where the game is installed. */
    for (const char *at = origin; goesByOrigin && (at = strstr(at, "/data/")) != NULL;) {
        origin = ++at;
    }
    return rowFor(stats, goesByOrigin ? origin : trigger->id, origin, trigger->when);
}

static void addVerdict(TriggerRow *row, Verdict verdict, const char *key)
{
    if (!row->wasSetOff || verdict > row->furthest ||
        (verdict == row->furthest && key && strcmp(key, row->key) < 0)) {
        row->furthest = verdict;
        row->key = key;
    }
    row->wasSetOff = true;
}

void countTriggerNote(TriggerStats *stats, const TriggerNote *note)
{
    TriggerRow *row = rowOfTrigger(stats, note->trigger);
    row->runs += note->verdict == VERDICT_RAN;
    addVerdict(row, note->verdict, note->key);
}

void mergeTriggerStats(TriggerStats *into, const TriggerStats *from)
{
    for (int i = 0; i < from->rows.count; i++) {
        const TriggerRow *more = &from->rows.items[i];
        TriggerRow *row = rowFor(into, more->id, more->origin, more->when);
        row->runs += more->runs;
        row->healing += more->healing;
        if (more->wasSetOff) {
            addVerdict(row, more->furthest, more->key);
        }
    }
}
