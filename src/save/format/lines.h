/* The bulk of a save is blocks of short lines, such as "step id=3 from=4,5 at=5,5", which are far
 * smaller and quicker than the same in YAML. A table of columns drives both writing and reading.
 * Choices go by name, so nothing in a file depends on the order of an enum. */
#pragma once

#include "content/definitions/content.h"
#include "data/node_builder.h"
#include "rules/state/validation.h"

/* Each is followed by the C type that it fills. */
typedef enum ColumnType {
    COLUMN_INT,     /* int */
    COLUMN_BIG,     /* uint64_t */
    COLUMN_FLAG,    /* bool, written as the key alone */
    COLUMN_POINT,   /* Point */
    COLUMN_CHOICE,  /* an enum, from `names` */
    COLUMN_WORD,    /* const char *, good until the next line is read */
    COLUMN_TYPE,    /* const EntityType * */
    COLUMN_ABILITY, /* const Ability * */
    COLUMN_STATUS,  /* const Status * */
    COLUMN_TERRAIN, /* const Terrain * */
    COLUMN_TYPE_COUNT
} ColumnType;

/* A list of them ends with one that has no key. */
typedef struct Column {
    const char *key;
    ColumnType type;
    size_t offset;
    int min, max;
    const char *const *names; /* ends with NULL */
    bool rare;                /* left out when it is zero, as flags and references always are */
} Column;

#define COLUMN(name, kind, Type, ...) \
    { \
        .key = (name), .type = (kind), .offset = COLUMN_MEMBER(Type, __VA_ARGS__, ) \
    }
#define COLUMN_MEMBER(Type, member, ...) offsetof(Type, member), __VA_ARGS__

#define RARE .rare = true

bool sameColumns(const Column *columns, const void *a, const void *b);

/* As SIDE_NAMES, with "none". */
extern const char *const OWNER_NAMES[];

/* All zeroes is ready to write. */
typedef struct SaveWriter {
    ARRAY(char) text;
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
/* Reads the rest of the line into a record that is all zeroes. */
bool scanColumns(SaveReader *lines, const Column *columns, void *record);
/* There must be exactly `count` values, each below `limit`. */
bool scanRuns(SaveReader *lines, const char *runs, int *values, int count, int limit);
/* Reports a line that is left over. */
bool endBlock(SaveReader *lines);
/* Reports the fault at this line, unless it is NULL. Returns true if all is well so far. */
bool reportIfFault(SaveReader *lines, const char *fault);
