/* Writes and reads the line of an event, by the columns that rules/state/event_kinds.h gives it. */
#include <string.h>

#include "content/definitions/fields.h"
#include "save/format/sections.h"

#define OPTIONAL_ENTITY(key, member) \
    COLUMN(key, COLUMN_INT, Event, member, BETWEEN(NO_ENTITY, MAX_ENTITIES - 1))
#define ID OPTIONAL_ENTITY("id", entity)
#define NUMBER(key, member) \
    COLUMN(key, COLUMN_INT, Event, member, BETWEEN(-LARGEST_AMOUNT, LARGEST_AMOUNT))
#define BIT(key, member) COLUMN(key, COLUMN_INT, Event, member, BETWEEN(0, 1), RARE)
#define FLAG(key, member) COLUMN(key, COLUMN_FLAG, Event, member)
#define CHOICE(key, member, list) COLUMN(key, COLUMN_CHOICE, Event, member, .names = (list))
#define SIDE(key, member) CHOICE(key, member, OWNER_NAMES)
#define POINT(key, member) COLUMN(key, COLUMN_POINT, Event, member)
#define ABILITY(key, member) COLUMN(key, COLUMN_ABILITY, Event, member)
#define STATUS(key, member) COLUMN(key, COLUMN_STATUS, Event, member)
#define TYPE(key, member) COLUMN(key, COLUMN_TYPE, Event, member)
#define TILE POINT
#define OPTIONAL_ABILITY ABILITY
#define OPTIONAL_STATUS STATUS
#define OPTIONAL_TYPE TYPE

const EventLine EVENT_LINES[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, traits, word, ...) [kind] = {word, {__VA_ARGS__}},
    EVENT_KINDS(X)
#undef X
};

void putEvent(SaveWriter *writer, const Event *event)
{
    putLine(writer, EVENT_LINES[event->kind].word, EVENT_LINES[event->kind].columns, event);
}

bool scanEvent(SaveReader *lines, Event *event)
{
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (isAtLine(lines, EVENT_LINES[kind].word)) {
            /* An initialiser would zero only one member of the union. */
            memset(event, 0, sizeof *event);
            event->kind = (EventKind)kind;
            return scanColumns(lines, EVENT_LINES[kind].columns, event);
        }
    }
    return false;
}
