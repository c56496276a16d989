/* Writes and reads the line of an event, by the columns that rules/state/event_kinds.h gives it. */
#include <string.h>

#include "content/definitions/fields.h"
#include "save/format/sections.h"

static const char *const CUE_NAMES[] = {
    [CUE_SAY] = "say", [CUE_HINT] = "hint", [CUE_LOOK] = "look", NULL};
_Static_assert(COUNT_OF(CUE_NAMES) == CUE_LOOK + 2, "a name for each, and then NULL");

static const char *const UNMARK_NAMES[] = {[UNMARK_LANDS] = "lands",
                                           [UNMARK_HITS] = "hits",
                                           [UNMARK_MISSES] = "misses",
                                           [UNMARK_COVERED] = "covered",
                                           [UNMARK_BLOCKED] = "blocked",
                                           [UNMARK_CANCELLED] = "cancelled",
                                           NULL};
_Static_assert(COUNT_OF(UNMARK_NAMES) == UNMARK_CANCELLED + 2, "a name for each, and then NULL");

/* faultInEvent() checks the range of each number. */
#define NUMBER(key, member) COLUMN(key, COLUMN_INT, Event, member, ANY_NUMBER)
#define OPTIONAL_NUMBER(key, member) COLUMN(key, COLUMN_INT, Event, member, ANY_NUMBER, RARE)
#define OPTIONAL_ENTITY(key, member) COLUMN(key, COLUMN_INT, Event, member, ENTITY_OR_NONE)
#define ID OPTIONAL_ENTITY("id", entity)
#define OPTIONAL_ID COLUMN("id", COLUMN_INT, Event, entity, ENTITY_OR_NONE, RARE)
#define BIT(key, member) COLUMN(key, COLUMN_INT, Event, member, BETWEEN(0, 1), RARE)
#define FLAG(key, member) COLUMN(key, COLUMN_FLAG, Event, member)
#define CHOICE(key, member, list) COLUMN(key, COLUMN_CHOICE, Event, member, .names = (list))
#define SIDE(key, member) COLUMN(key, COLUMN_SIDE, Event, member)
#define POINT(key, member) COLUMN(key, COLUMN_POINT, Event, member)
#define AIM(key, member) COLUMN(key, COLUMN_POINT, Event, member, FAR_OFF_MAP)
#define ABILITY(key, member) COLUMN(key, COLUMN_ABILITY, Event, member)
#define STATUS(key, member) COLUMN(key, COLUMN_STATUS, Event, member)
#define TYPE(key, member) COLUMN(key, COLUMN_TYPE, Event, member)
#define TERRAIN(key, member) COLUMN(key, COLUMN_TERRAIN, Event, member)
#define NAME(key, member) COLUMN(key, COLUMN_NAME, Event, member)
#define OPTIONAL_SPEAKER(key, member) COLUMN(key, COLUMN_SPEAKER, Event, member)
#define OPTIONAL_TEXT(key, member) COLUMN(key, COLUMN_TEXT, Event, member)
#define TILE POINT
#define OPTIONAL_ABILITY ABILITY
#define OPTIONAL_STATUS STATUS
#define OPTIONAL_TYPE TYPE

const EventLine EVENT_LINES[EVENT_KIND_COUNT] = {
#define X(kind, apply, fits, show, traits, word, ...) [kind] = {word, {__VA_ARGS__}},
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
            event->entity = NO_ENTITY;
            return scanColumns(lines, EVENT_LINES[kind].columns, event);
        }
    }
    return false;
}
