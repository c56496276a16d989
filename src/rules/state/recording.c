#include "rules/state/recording.h"

#include <assert.h>
#include <stdlib.h>

void recordSnapshot(Recording *recording, const Battle *battle)
{
    ReplayEntry entry = {.firstEvent = recording->events.count, .hash = hashBattle(battle)};
    entry.snapshot = allocate(1, sizeof *entry.snapshot);
    copyBattle(entry.snapshot, battle);
    ARRAY_PUSH(&recording->entries, entry);
}

void recordCommand(Recording *recording, const Command *command, const EventList *events,
                   const Battle *after)
{
    ARRAY_PUSH(&recording->entries, (ReplayEntry){NULL, *command, recording->events.count,
                                                  events->count, hashBattle(after)});
    for (int i = 0; i < events->count; i++) {
        ARRAY_PUSH(&recording->events, events->items[i]);
    }
}

void truncateRecording(Recording *recording, int count)
{
    while (recording->entries.count > count) {
        ReplayEntry *last = &recording->entries.items[--recording->entries.count];
        recording->events.count = last->firstEvent;
        if (last->snapshot) {
            freeBattle(last->snapshot);
            free(last->snapshot);
        }
    }
}

void dropRecordingStart(Recording *recording, int count)
{
    Recording rest = {0};
    Battle battle = {0};
    seekRecording(recording, count, &battle);
    recordSnapshot(&rest, &battle);
    freeBattle(&battle);
    int dropped = recordingStart(recording, count).events.count;
    for (int i = count; i < recording->entries.count; i++) {
        ReplayEntry entry = recording->entries.items[i];
        entry.firstEvent -= dropped;
        ARRAY_PUSH(&rest.entries, entry);
    }
    for (int i = dropped; i < recording->events.count; i++) {
        ARRAY_PUSH(&rest.events, recording->events.items[i]);
    }
    recording->entries.count = count; /* the later snapshots now belong to `rest` */
    freeRecording(recording);
    *recording = rest;
}

Recording recordingStart(const Recording *recording, int count)
{
    assert(count >= 1 && count <= recording->entries.count);
    Recording start = *recording;
    const ReplayEntry *last = &start.entries.items[count - 1];
    start.entries.count = count;
    start.events.count = last->firstEvent + last->eventCount;
    return start;
}

void freeRecording(Recording *recording)
{
    truncateRecording(recording, 0);
    ARRAY_FREE(&recording->entries);
    ARRAY_FREE(&recording->events);
}

void seekRecording(const Recording *recording, int count, Battle *battle)
{
    assert(count >= 1 && count <= recording->entries.count);
    const ReplayEntry *last = &recording->entries.items[count - 1];
    const ReplayEntry *start = last;
    while (!start->snapshot) {
        start--;
    }
    copyBattle(battle, start->snapshot);
    for (int i = start->firstEvent; i < last->firstEvent + last->eventCount; i++) {
        applyEvent(battle, &recording->events.items[i]);
    }
}
