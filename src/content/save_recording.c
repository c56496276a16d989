/* A recording in a save: snapshots, and commands, each followed by its events. */
#include <string.h>

#include "content/fields.h"
#include "content/save_parts.h"

/* A few bytes of file can stand for a whole snapshot, so their memory needs a limit of its own.
 * The weights are about their sizes in bytes, but are fixed, as the limit is part of the format. */
enum { SNAPSHOT_WEIGHT = 2048, ENTITY_WEIGHT = 200, MOST_WEIGHT = 512 * 1024 * 1024 };

static const char *const COMMAND_NAMES[] = {
    [COMMAND_MOVE] = "move",         [COMMAND_CAST] = "cast",   [COMMAND_WAIT] = "wait",
    [COMMAND_END_TURN] = "end_turn", [COMMAND_BEGIN] = "begin", NULL};

/* Files hold these names, so they must never change. */
const char *const EVENT_NAMES[EVENT_KIND_COUNT + 1] = {[EVENT_TURN] = "turn",
                                                       [EVENT_READY] = "ready",
                                                       [EVENT_WAIT] = "wait",
                                                       [EVENT_MOVE] = "move",
                                                       [EVENT_STEP] = "step",
                                                       [EVENT_STARTLE] = "startle",
                                                       [EVENT_SHOVE] = "shove",
                                                       [EVENT_BUMP] = "bump",
                                                       [EVENT_WARP] = "warp",
                                                       [EVENT_CAST] = "cast",
                                                       [EVENT_ROLL] = "roll",
                                                       [EVENT_MISS] = "miss",
                                                       [EVENT_IMPACT] = "impact",
                                                       [EVENT_MARK] = "mark",
                                                       [EVENT_UNMARK] = "unmark",
                                                       [EVENT_ABSORB] = "absorb",
                                                       [EVENT_DAMAGE] = "damage",
                                                       [EVENT_HEAL] = "heal",
                                                       [EVENT_REFILL] = "refill",
                                                       [EVENT_STATUS_ON] = "status_on",
                                                       [EVENT_STATUS_OFF] = "status_off",
                                                       [EVENT_DEATH] = "death",
                                                       [EVENT_SPAWN] = "spawn",
                                                       [EVENT_PICKUP] = "pickup",
                                                       [EVENT_TRANSFORM] = "transform",
                                                       [EVENT_LOOK] = "look",
                                                       [EVENT_NOTICE] = "notice",
                                                       [EVENT_LEAD] = "lead",
                                                       [EVENT_OBJECTIVE] = "objective",
                                                       [EVENT_TRIGGER] = "trigger",
                                                       [EVENT_CUE] = "cue",
                                                       [EVENT_END] = "end"};

#define ANY_ENTITY BETWEEN(NO_ENTITY, MAX_ENTITIES - 1)

static const Column COMMAND_COLUMNS[] = {
    COLUMN("do", COLUMN_CHOICE, Command, kind, .names = COMMAND_NAMES),
    COLUMN("id", COLUMN_INT, Command, unit, ANY_ENTITY),
    COLUMN("at", COLUMN_POINT, Command, target),
    COLUMN("ability", COLUMN_ABILITY, Command, ability),
    {0}};

const Column EVENT_COLUMNS[] = {
    COLUMN("id", COLUMN_INT, Event, entity, ANY_ENTITY),
    COLUMN("other", COLUMN_INT, Event, other, ANY_ENTITY),
    COLUMN("from", COLUMN_POINT, Event, from),
    COLUMN("at", COLUMN_POINT, Event, at),
    COLUMN("amount", COLUMN_INT, Event, amount, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT)),
    COLUMN("side", COLUMN_CHOICE, Event, side, .names = OWNER_NAMES),
    COLUMN("flag", COLUMN_FLAG, Event, flag),
    COLUMN("ability", COLUMN_ABILITY, Event, ability),
    COLUMN("status", COLUMN_STATUS, Event, status),
    COLUMN("type", COLUMN_TYPE, Event, type),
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
            const Event *event = &recording->events.items[moment->firstEvent + j];
            putLine(scribe, EVENT_NAMES[event->kind], EVENT_COLUMNS, event);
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
    for (nextLine(scanner);; nextLine(scanner)) {
        int kind = indexOfName(EVENT_NAMES, scanner->word);
        Event event = {.kind = (EventKind)maxInt(kind, 0)};
        if (kind < 0 || !scanColumns(scanner, EVENT_COLUMNS, &event) ||
            !acceptUnless(scanner, faultInApplying(battle, &event))) {
            break;
        }
        ARRAY_PUSH(events, event);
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
