/* The bulk of a save is blocks of short lines, such as "step id=3 from=4,5 at=5,5", which are far
 * smaller and quicker than the same in YAML. A table of columns drives both writing and reading.
 * Choices go by name, so nothing in a file depends on the order of an enum. */
#pragma once

#include <limits.h>

#include "content/definitions/content.h"
#include "data/node_builder.h"
#include "rules/state/validation.h"

/* Each is followed by the C type that it fills. */
/* A row of tiles writes its values in this base, as the letters a to z. */
enum { LETTERS = 26 };

typedef enum ColumnType {
    COLUMN_INT,     /* int */
    COLUMN_BIG,     /* uint64_t */
    COLUMN_FLAG,    /* bool, written as the key alone */
    COLUMN_POINT,   /* Point */
    COLUMN_CHOICE,  /* an enum, from `names` */
    COLUMN_SIDE,    /* Side, written as its id or "none" */
    COLUMN_WORD,    /* const char *, with no spaces; good until the next line is read */
    COLUMN_TEXT,    /* const char *, of any bytes; kept in the reader's `textArena` */
    COLUMN_NAME,    /* char[NAME_SIZE], of any bytes */
    COLUMN_TYPE,    /* const EntityType * */
    COLUMN_ABILITY, /* const Ability * */
    COLUMN_STATUS,  /* const Status *, which may be a relic */
    COLUMN_TERRAIN, /* const Terrain * */
    COLUMN_SPEAKER, /* const Speaker * */
    COLUMN_TYPE_COUNT
} ColumnType;

/* A list of them ends with one that has no key. */
typedef struct Column {
    const char *key;
    ColumnType type;
    size_t offset;
    int min, max;
    const char *const *names; /* ends with NULL */
    int usual; /* what a number, or each part of a point, is if the column is absent */
    /* Left out when it has its usual value, as flags, references and text always are. A side's
     * usual value is SIDE_NONE. */
    bool rare;
} Column;

#define COLUMN(name, kind, Type, ...) \
    { \
        .key = (name), .type = (kind), .offset = COLUMN_MEMBER(Type, __VA_ARGS__, ) \
    }
#define COLUMN_MEMBER(Type, member, ...) offsetof(Type, member), __VA_ARGS__

#define RARE .rare = true
/* For where an intent is aimed. Any other point is at most one tile off the largest map. */
#define FAR_OFF_MAP .min = -2 * MAX_MAP_SIZE, .max = 2 * MAX_MAP_SIZE
#define ANY_NUMBER .min = INT_MIN, .max = INT_MAX
#define ENTITY_OR_NONE .min = NO_ENTITY, .max = MAX_ENTITIES - 1, .usual = NO_ENTITY
#define NO_SIDE_WORD "none"

bool sameColumns(const Column *columns, const void *a, const void *b);

/* All zeroes is ready to write. */
typedef struct SaveWriter {
    ARRAY(char) text;
    const Map *map;   /* names the sides; if it is NULL, those after the first two are numbered */
    Node *variations; /* of the types that have been written; NULL if none */
    Table nameByAddress, nameByRecipe;
    Arena arena;
} SaveWriter;

void putText(SaveWriter *writer, const char *text);
void putLine(SaveWriter *writer, const char *word, const Column *columns, const void *record);
/* Run-length encodes small numbers: "12a3b" is twelve 0s and three 1s. The text belongs to the
 * writer. */
const char *packRuns(SaveWriter *writer, const int *values, int count);
void freeSaveWriter(SaveWriter *writer);

/* Reads blocks of lines. It reports only the first mistake, and then `failed` is set. */
typedef struct SaveReader {
    const Content *content;
    Diagnostics *diagnostics;
    int format;
    const Map *map;   /* for the ids of sides */
    Arena *textArena; /* for text that must outlive the reader */
    LIST(const EntityType *) variations;
    char *next;       /* the remaining lines, which are split in place */
    char *rest;       /* of this line */
    const char *word; /* the first of this line; "" past the last */
    Place place;
    bool failed;
    Arena arena;
} SaveReader;

/* Goes to the first line of a block of text. */
void startBlock(SaveReader *lines, const Node *block);
void nextLine(SaveReader *lines);
bool isAtLine(const SaveReader *lines, const char *word);
/* Reads the rest of the line into a record that is all zeroes. An absent column gets its usual
 * value. */
bool scanColumns(SaveReader *lines, const Column *columns, void *record);
/* There must be exactly `count` values, each below `limit`. */
bool scanRuns(SaveReader *lines, const char *runs, int *values, int count, int limit);
/* Reports a line that is left over. */
bool endBlock(SaveReader *lines);
/* Reports the fault at this line, unless it is NULL. Returns true if all is well so far. */
bool reportIfFault(SaveReader *lines, const char *fault);
