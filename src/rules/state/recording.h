/* The record of a battle: a snapshot, and then each command with its events. Playback needs only
 * the events, so it still works after the rules change. An undo, a rewind or a reload adds a new
 * snapshot. A recording owns its snapshots and events. */
#pragma once

#include "rules/state/command.h"
#include "rules/state/event.h"

typedef struct ReplayEntry {
    Battle *snapshot; /* owned; NULL if this is a command */
    Command command;
    int firstEvent, eventCount;
    uint64_t hash; /* of the battle after it */
} ReplayEntry;

/* All zeroes is empty. The first entry must be a snapshot. */
typedef struct Recording {
    ARRAY(ReplayEntry) entries;
    EventList events;
} Recording;

void recordSnapshot(Recording *recording, const Battle *battle);
void recordCommand(Recording *recording, const Command *command, const EventList *events,
                   const Battle *after);
/* Keeps the first `count` entries. */
void truncateRecording(Recording *recording, int count);
/* Replaces the first `count` entries, at least 1, by a snapshot of where they lead. */
void dropRecordingStart(Recording *recording, int count);
/* The first `count` entries, at least 1. It borrows from the recording, and must not be freed. */
Recording recordingStart(const Recording *recording, int count);
void freeRecording(Recording *recording);

/* The battle after the first `count` entries, which must be at least 1. */
void seekRecording(const Recording *recording, int count, Battle *battle);
