/* A recording in a save: snapshots, and commands, each followed by its events. */
#include "content/fields.h"
#include "content/save_parts.h"

/* A few bytes of file can stand for a whole snapshot, so their memory needs a limit of its own.
 * The weights are about their sizes in bytes, but are fixed, as the limit is part of the format. */
enum { SNAPSHOT_WEIGHT = 2048, ENTITY_WEIGHT = 200, MOST_WEIGHT = 512 * 1024 * 1024 };

static const char *const COMMAND_NAMES[] = {
    [COMMAND_MOVE] = "move",         [COMMAND_CAST] = "cast",   [COMMAND_WAIT] = "wait",
    [COMMAND_END_TURN] = "end_turn", [COMMAND_BEGIN] = "begin", NULL};

static const Column COMMAND_COLUMNS[] = {
    COLUMN("do", COLUMN_CHOICE, Command, kind, .names = COMMAND_NAMES),
    COLUMN("id", COLUMN_INT, Command, unit, BETWEEN(NO_ENTITY, MAX_ENTITIES - 1), RARE),
    COLUMN("at", COLUMN_POINT, Command, target, RARE),
    COLUMN("ability", COLUMN_ABILITY, Command, ability),
    {0}};

static int64_t weightOf(const Battle *battle)
{
    return SNAPSHOT_WEIGHT + battle->tiles.count + (int64_t)ENTITY_WEIGHT * battle->entities.count;
}

/* `base` is the last snapshot before it, or NULL. */
static void putMoment(Scribe *scribe, const Recording *recording, const Moment *moment,
                      const Battle *base)
{
    if (moment->snapshot) {
        putSnapshot(scribe, moment->snapshot, base);
        return;
    }
    putLine(scribe, "command", COMMAND_COLUMNS, &moment->command);
    for (int i = 0; i < moment->eventCount; i++) {
        putEvent(scribe, &recording->events.items[moment->firstEvent + i]);
    }
}

void putRecording(Scribe *scribe, const Recording *recording)
{
    const Battle *base = NULL;
    for (int i = 0; i < recording->moments.count; i++) {
        const Moment *moment = &recording->moments.items[i];
        putMoment(scribe, recording, moment, base);
        base = moment->snapshot ? moment->snapshot : base;
    }
}

static const Battle *snapshotBefore(const Recording *recording, int index)
{
    while (--index >= 0 && !recording->moments.items[index].snapshot) {
    }
    return index >= 0 ? recording->moments.items[index].snapshot : NULL;
}

/* A part ends at half of each limit. That leaves room for its last moment, the map and the battle,
 * and for a carriage return on each line. */
bool recordingFitsInFile(const Recording *recording, RecordingSize *size)
{
    Scribe scribe = {0};
    while (size->moments < recording->moments.count && size->bytes < MAX_DATA_BYTES / 2 &&
           size->snapshotWeight < MOST_WEIGHT / 2) {
        const Moment *moment = &recording->moments.items[size->moments];
        scribe.text.count = 0;
        putMoment(&scribe, recording, moment,
                  moment->snapshot ? snapshotBefore(recording, size->moments) : NULL);
        size->bytes += scribe.text.count;
        size->snapshotWeight += moment->snapshot ? weightOf(moment->snapshot) : 0;
        size->moments++;
    }
    freeScribe(&scribe);
    return size->moments == recording->moments.count;
}

/* Whether an event is safe depends on the battle that it meets, so they are played as they come. */
static void scanMoment(Scanner *scanner, Recording *recording, Battle *battle, EventList *events)
{
    Command command = {0};
    if (scanColumns(scanner, COMMAND_COLUMNS, &command)) {
        acceptUnless(scanner, faultInCommand(battle, &command));
    }
    events->count = 0;
    Event event;
    nextLine(scanner);
    while (scanEvent(scanner, &event) && acceptUnless(scanner, faultInApplying(battle, &event))) {
        ARRAY_PUSH(events, event);
        nextLine(scanner);
    }
    recordMoment(recording, &command, events, battle);
}

bool scanRecording(Scanner *scanner, const Map *map, Recording *recording, Battle *last)
{
    EventList events = {0};
    const Battle *base = NULL;
    int64_t weight = 0;
    do {
        freeBattle(last);
        if (scanSnapshot(scanner, map, base, last)) {
            recordSnapshot(recording, last);
            base = recording->moments.items[recording->moments.count - 1].snapshot;
            weight += weightOf(last);
            acceptUnless(scanner,
                         weight <= MOST_WEIGHT ? NULL : "its snapshots pass the limit of 512 MB");
        }
        while (isAtLine(scanner, "command")) {
            scanMoment(scanner, recording, last, &events);
        }
    } while (isAtLine(scanner, "snapshot"));
    ARRAY_FREE(&events);
    return endBlock(scanner);
}
