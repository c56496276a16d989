#include "rules/recording.h"

#include <stdlib.h>

void recordSnapshot(Recording *recording, const Battle *battle)
{
    Moment moment = {.firstEvent = recording->events.count, .hash = hashBattle(battle)};
    moment.snapshot = allocate(1, sizeof *moment.snapshot);
    copyBattle(moment.snapshot, battle);
    ARRAY_PUSH(&recording->moments, moment);
}

void recordMoment(Recording *recording, const Command *command, const EventList *events,
                  const Battle *after)
{
    ARRAY_PUSH(&recording->moments,
               (Moment){NULL, *command, recording->events.count, events->count, hashBattle(after)});
    for (int i = 0; i < events->count; i++) {
        ARRAY_PUSH(&recording->events, events->items[i]);
    }
}

void truncateRecording(Recording *recording, int count)
{
    while (recording->moments.count > count) {
        Moment *last = &recording->moments.items[--recording->moments.count];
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
    for (int i = count; i < recording->moments.count; i++) {
        Moment moment = recording->moments.items[i];
        moment.firstEvent -= dropped;
        ARRAY_PUSH(&rest.moments, moment);
    }
    for (int i = dropped; i < recording->events.count; i++) {
        ARRAY_PUSH(&rest.events, recording->events.items[i]);
    }
    recording->moments.count = count; /* the later snapshots now belong to `rest` */
    freeRecording(recording);
    *recording = rest;
}

Recording recordingStart(const Recording *recording, int count)
{
    Recording start = *recording;
    const Moment *last = &start.moments.items[count - 1];
    start.moments.count = count;
    start.events.count = last->firstEvent + last->eventCount;
    return start;
}

void freeRecording(Recording *recording)
{
    truncateRecording(recording, 0);
    ARRAY_FREE(&recording->moments);
    ARRAY_FREE(&recording->events);
}

void seekRecording(const Recording *recording, int count, Battle *battle)
{
    const Moment *last = &recording->moments.items[count - 1];
    const Moment *start = last;
    while (!start->snapshot) {
        start--;
    }
    copyBattle(battle, start->snapshot);
    for (int i = start->firstEvent; i < last->firstEvent + last->eventCount; i++) {
        applyEvent(battle, &recording->events.items[i]);
    }
}
