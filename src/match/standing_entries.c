#include "match/standing_entries.h"

/* The last entry before a snapshot that left the battle the same. If none did, the snapshot is of a
 * reload, and carries on from the entry before it. */
static int originOf(const ReplayEntry *entries, int snapshot)
{
    for (int i = snapshot - 1; i >= 0; i--) {
        if (entries[i].hash == entries[snapshot].hash) {
            return i;
        }
    }
    return snapshot - 1;
}

bool *findStandingEntries(const Recording *recording, int count)
{
    const ReplayEntry *entries = recording->entries.items;
    bool *stands = allocate((size_t)count + 1, sizeof *stands);
    for (int i = count - 1; i >= 0; i = entries[i].snapshot ? originOf(entries, i) : i - 1) {
        stands[i] = true;
    }
    return stands;
}

EventList eventsOfEntry(const Recording *recording, const ReplayEntry *entry)
{
    return entry->eventCount == 0
               ? (EventList){0}
               : (EventList){.items = recording->events.items + entry->firstEvent,
                             .count = entry->eventCount};
}
