/* The arguments of a command. Its usage, such as "TYPE [TILE] [SIDE]", says which kinds it takes.
 * One table says for each kind how it is read and which words it offers, so help, completion and
 * "did you mean" cannot disagree. Private to src/console. */
#pragma once

#include "console/console.h"

enum { MAX_ARGUMENTS = 4 };

typedef struct ConsoleArgument {
    bool given;
    Line word;          /* for EXPRESSION, the rest of the line */
    const void *record; /* TYPE, STATUS, TERRAIN */
    int number;         /* NUMBER; for on|off, 1 or 0 */
    /* TILE and WHO. If they are not given, these are the pointer's. */
    Point tile;
    EntityId entity; /* the unit there, or else the object, or NO_ENTITY */
} ConsoleArgument;

/* A command that is being carried out. */
typedef struct Call {
    const ConsoleContext *context;
    Console *console;
    const Battle *battle;
    const Strings *strings;
    ConsoleArgument arguments[MAX_ARGUMENTS];
} Call;

Call beginCall(const ConsoleContext *context);
/* Takes the next word off the text. A tile is one word, even as "[3, 4]". Empty at the end. */
Line takeWord(const char **text);
/* Returns false, with the reason in the log, if the text does not fit the usage. */
bool readArguments(Call *call, const char *command, const char *usage, const char *text);
/* Adds the words that the usage offers for the argument at that index. */
void listArgumentWords(const Call *call, const char *usage, int index, Arena *arena, Names *words);

/* Each returns false, with the reason in the log, if the argument names none. */
bool needTile(const Call *call, const ConsoleArgument *argument);
bool needEntity(const Call *call, const ConsoleArgument *argument);
EntityId entityOnTile(const Battle *battle, Point tile);
/* Such as "wisp at 3,4". */
Line nameEntity(const Call *call, EntityId id);

static inline void reply(const Call *call, Line text)
{
    addConsoleLine(call->console, LOG_REPLY, text.text);
}

/* Logs a mistake, and returns false. */
static inline bool complain(const Call *call, Line text)
{
    addConsoleLine(call->console, LOG_MISTAKE, text.text);
    return false;
}

static inline Line plainLine(const Call *call, const char *key)
{
    return formatLine("%s", phrase(call->strings, key));
}

/* False for the counters that the rules keep among the variables. */
static inline bool isDataVariable(const char *name)
{
    return *name != '@';
}
