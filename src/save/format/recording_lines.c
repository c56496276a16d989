/* A recording in a save: snapshots, and commands, each followed by its events. */
#include <assert.h>

#include "content/definitions/fields.h"
#include "save/format/format_1.h"

/* A few bytes of file can stand for a whole snapshot, so their memory needs a limit of its own.
 * The weights are about their sizes in bytes, but are fixed, as the limit is part of the format.
 * An entity's weight includes a few small records: its beliefs, attachments and variables. */
enum { SNAPSHOT_WEIGHT = 2048, ENTITY_WEIGHT = 200, MAX_WEIGHT = 512 * 1024 * 1024 };
enum { RECORD_WEIGHT = 40, RECORDS_IN_ENTITY = 6, TERRAIN_CHANGE_WEIGHT = 160 };

#define X(kind, word, ...) [kind] = (word),
static const char *const COMMAND_NAMES[] = {COMMAND_KINDS(X) NULL};
#undef X

static const Column COMMAND_COLUMNS[] = {
    COLUMN("do", COLUMN_CHOICE, Command, kind, .names = COMMAND_NAMES),
    COLUMN("id", COLUMN_INT, Command, unit, BETWEEN(NO_ENTITY, MAX_ENTITIES - 1), RARE),
    COLUMN("at", COLUMN_POINT, Command, target, RARE),
    COLUMN("ability", COLUMN_ABILITY, Command, ability),
    COLUMN("option", COLUMN_INT, Command, option, BETWEEN(0, MAX_OPTIONS - 1), RARE),
    {0}};

static int64_t weightOf(const Battle *battle)
{
    int records = battle->beliefs.count + battle->attachments.count + battle->variables.count -
                  RECORDS_IN_ENTITY * battle->entities.count;
    return SNAPSHOT_WEIGHT + battle->tiles.count + (int64_t)ENTITY_WEIGHT * battle->entities.count +
           (int64_t)RECORD_WEIGHT * maxInt(0, records) +
           (int64_t)TERRAIN_CHANGE_WEIGHT * battle->changes.count;
}

/* `base` is the last snapshot before it, or NULL. */
static void putEntry(SaveWriter *writer, const Recording *recording, const ReplayEntry *entry,
                     const Battle *base)
{
    if (entry->snapshot) {
        putSnapshot(writer, entry->snapshot, base);
        return;
    }
    const Battle *first = recording->entries.items[0].snapshot;
    assert(first);
    writer->map = first->map;
    putLine(writer, "command", COMMAND_COLUMNS, &entry->command);
    for (int i = 0; i < entry->eventCount; i++) {
        putEvent(writer, &recording->events.items[entry->firstEvent + i]);
    }
}

void putRecording(SaveWriter *writer, const Recording *recording)
{
    const Battle *base = NULL;
    for (int i = 0; i < recording->entries.count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        putEntry(writer, recording, entry, base);
        base = entry->snapshot ? entry->snapshot : base;
    }
}

static const Battle *snapshotBefore(const Recording *recording, int index)
{
    while (--index >= 0 && !recording->entries.items[index].snapshot) {
    }
    return index >= 0 ? recording->entries.items[index].snapshot : NULL;
}

/* A long recording is split into files at half of each limit. That leaves room for the last
 * entry, the map and the battle, and for a carriage return on each line. */
bool recordingFitsInFile(const Recording *recording, RecordingSize *size)
{
    SaveWriter writer = {0};
    while (size->entries < recording->entries.count && size->bytes < MAX_DATA_BYTES / 2 &&
           size->snapshotWeight < MAX_WEIGHT / 2) {
        const ReplayEntry *entry = &recording->entries.items[size->entries];
        writer.text.count = 0;
        putEntry(&writer, recording, entry,
                 entry->snapshot ? snapshotBefore(recording, size->entries) : NULL);
        size->bytes += writer.text.count;
        size->snapshotWeight += entry->snapshot ? weightOf(entry->snapshot) : 0;
        size->entries++;
    }
    freeSaveWriter(&writer);
    return size->entries == recording->entries.count;
}

/* Whether an event is valid depends on the state before it, so each is applied as it is read. */
static void scanEntry(SaveReader *lines, Recording *recording, Battle *battle, EventList *events)
{
    Command command = {0};
    if (scanColumns(lines, COMMAND_COLUMNS, &command)) {
        reportIfFault(lines, faultInCommand(battle, &command));
    }
    events->count = 0;
    Event event;
    nextLine(lines);
    while (
        (lines->format == 1 ? scanFormat1Event(lines, battle, &event) : scanEvent(lines, &event)) &&
        reportIfFault(lines, validateAndApplyEvent(battle, &event))) {
        ARRAY_PUSH(events, event);
        nextLine(lines);
    }
    recordCommand(recording, &command, events, battle);
}

bool scanRecording(SaveReader *lines, const Map *map, Recording *recording, Battle *last)
{
    EventList events = {0};
    const Battle *base = NULL;
    int64_t weight = 0;
    do {
        freeBattle(last);
        if (scanSnapshot(lines, map, base, last)) {
            recordSnapshot(recording, last);
            base = recording->entries.items[recording->entries.count - 1].snapshot;
            weight += weightOf(last);
            reportIfFault(lines,
                          weight <= MAX_WEIGHT ? NULL : "its snapshots pass the limit of 512 MB");
        }
        while (isAtLine(lines, "command")) {
            scanEntry(lines, recording, last, &events);
        }
    } while (isAtLine(lines, "snapshot"));
    ARRAY_FREE(&events);
    return endBlock(lines);
}
