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

bool putRecording(Scribe *scribe, const Recording *recording, int first)
{
    Battle opening = {0};
    seekRecording(recording, first + 1, &opening);
    putSnapshot(scribe, &opening, NULL);
    const Battle *base = &opening;
    int64_t weight = weightOf(base);
    for (int i = first + 1; i < recording->moments.count && weight <= MOST_WEIGHT; i++) {
        const Moment *moment = &recording->moments.items[i];
        if (moment->snapshot) {
            putSnapshot(scribe, moment->snapshot, base);
            base = moment->snapshot;
            weight += weightOf(base);
            continue;
        }
        putLine(scribe, "command", COMMAND_COLUMNS, &moment->command);
        for (int j = 0; j < moment->eventCount; j++) {
            putEvent(scribe, &recording->events.items[moment->firstEvent + j]);
        }
    }
    freeBattle(&opening);
    return weight <= MOST_WEIGHT;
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
