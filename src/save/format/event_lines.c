/* The line that each kind of event has in a file. These words are part of the format, and must
 * never change. A field that the rules start to use needs a column here, or saves will lose it. */
#include "content/definitions/fields.h"
#include "save/format/sections.h"

#define WHO(key, member) \
    COLUMN(key, COLUMN_INT, Event, member, BETWEEN(NO_ENTITY, MAX_ENTITIES - 1))
#define NUMBER(key, member) \
    COLUMN(key, COLUMN_INT, Event, member, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT))
#define CHOICE(key, member, list) COLUMN(key, COLUMN_CHOICE, Event, member, .names = (list))
#define FLAG(key) COLUMN(key, COLUMN_FLAG, Event, flag)
#define ID WHO("id", entity)
#define AT COLUMN("at", COLUMN_POINT, Event, at)
#define FROM COLUMN("from", COLUMN_POINT, Event, from)
#define TO COLUMN("to", COLUMN_POINT, Event, at)
#define SIDE CHOICE("side", side, OWNER_NAMES)
#define ABILITY COLUMN("ability", COLUMN_ABILITY, Event, ability)
#define STATUS COLUMN("status", COLUMN_STATUS, Event, status)
#define TYPE COLUMN("type", COLUMN_TYPE, Event, type)
#define AMOUNT NUMBER("amount", amount)
#define POINTS NUMBER("actions", amount)

const EventLine EVENT_LINES[EVENT_KIND_COUNT] = {
    [EVENT_TURN] = {"turn", {SIDE}},
    [EVENT_READY] = {"ready", {ID, POINTS}},
    [EVENT_WAIT] = {"wait", {ID}},
    [EVENT_MOVE] = {"move", {ID, POINTS}},
    [EVENT_STEP] = {"step", {ID, FROM, TO}},
    [EVENT_INTERRUPT] = {"startle", {ID, POINTS}},
    [EVENT_PUSH] = {"shove", {ID, FROM, TO}},
    [EVENT_BUMP] = {"bump", {ID, FROM, TO}},
    [EVENT_TELEPORT] = {"warp", {ID, FROM, TO, WHO("with", other)}},
    [EVENT_CAST] = {"cast", {ID, ABILITY, FROM, AT, POINTS, FLAG("reaction")}},
    [EVENT_ROLL] = {"roll", {ID}},
    [EVENT_MISS] = {"miss", {ID, ABILITY, FROM, AT, FLAG("reaction")}},
    [EVENT_IMPACT] = {"impact", {ID, ABILITY, FROM, AT, SIDE, FLAG("shot")}},
    [EVENT_MARK] = {"mark", {ID, ABILITY, FROM, AT, NUMBER("turn", amount), FLAG("reaction")}},
    [EVENT_UNMARK] = {"unmark", {NUMBER("strike", amount)}},
    [EVENT_ABSORB] = {"absorb", {ID, STATUS, AMOUNT}},
    [EVENT_DAMAGE] = {"damage", {ID, AMOUNT, WHO("by", other), ABILITY, STATUS}},
    [EVENT_HEAL] = {"heal", {ID, AMOUNT}},
    [EVENT_REFILL] = {"refill", {ID, AMOUNT}},
    [EVENT_STATUS_ON] = {"status_on", {ID, STATUS, NUMBER("until", amount)}},
    [EVENT_STATUS_OFF] = {"status_off", {ID, STATUS}},
    [EVENT_DEATH] = {"death", {ID, AMOUNT, WHO("by", other), ABILITY, STATUS}},
    [EVENT_SPAWN] = {"spawn", {ID, TYPE, AT, SIDE}},
    [EVENT_QUEUE] = {"queue", {TYPE, AT, SIDE, STATUS}},
    [EVENT_UNQUEUE] = {"unqueue", {NUMBER("number", amount)}},
    [EVENT_PICKUP] = {"pickup", {ID, WHO("item", other)}},
    [EVENT_TRANSFORM] = {"transform", {ID, TYPE}},
    [EVENT_LOOK] = {"look", {ID}},
    [EVENT_NOTICE] = {"notice", {ID, SIDE, TYPE, AT}},
    [EVENT_LAST_KNOWN] = {"lead",
                          {ID, FLAG("heard"), AT,
                           COLUMN("sought", COLUMN_INT, Event, amount, BETWEEN(0, 1), RARE)}},
    [EVENT_OBJECTIVE] = {"objective",
                         {NUMBER("number", other), CHOICE("state", amount, STATE_NAMES)}},
    [EVENT_TRIGGER] = {"trigger", {NUMBER("number", amount)}},
    [EVENT_CUE] = {"cue", {NUMBER("trigger", amount), NUMBER("action", other)}},
    [EVENT_END] = {"end", {CHOICE("outcome", amount, OUTCOME_NAMES)}},
};

void putEvent(SaveWriter *writer, const Event *event)
{
    putLine(writer, EVENT_LINES[event->kind].word, EVENT_LINES[event->kind].columns, event);
}

bool scanEvent(SaveReader *lines, Event *event)
{
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (isAtLine(lines, EVENT_LINES[kind].word)) {
            *event = (Event){.kind = (EventKind)kind};
            return scanColumns(lines, EVENT_LINES[kind].columns, event);
        }
    }
    return false;
}
