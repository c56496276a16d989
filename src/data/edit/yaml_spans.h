/* The syntax of a YAML file: where each value is in the text, and how it is written. Aliases and
 * merge keys are not resolved. Positions are offsets in bytes. It all belongs to the arena. */
#pragma once

#include "data/files/disk.h"
#include "data/node.h"

#define MERGE_KEY "<<"

typedef struct Span Span;

typedef struct SpanEntry {
    Span *key; /* NULL in a list */
    Span *value;
    int start; /* of its key, or of its dash, or else of its value */
    int head;  /* in a block, just after its colon or dash */
} SpanEntry;

struct Span {
    const Node *written; /* its value, in which an alias is the text "*name" */
    int start;           /* with its anchor and tag */
    int propertiesEnd;   /* `start` if it has neither */
    int contentStart, end;
    bool isFlow;                        /* a list or map in brackets */
    bool isBlock;                       /* any other list or map, or text after a '|' or a '>' */
    char quote;                         /* or 0 */
    const char *anchor;                 /* or NULL */
    Span *target;                       /* of an alias; otherwise NULL */
    Span *firstUse, *lastUse, *nextUse; /* an anchor's aliases, as a linked list */
    Span *parent;                       /* NULL at the top */
    LIST(SpanEntry) entries;
};

/* The text must be UTF-8 that parseYaml() accepts. NULL if it has no value. */
Span *parseSpans(Arena *arena, Bytes text);
/* Its value, with aliases and merge keys resolved. */
const Node *valueOfSpan(Arena *arena, const Span *span);
/* The position of a key that the map itself gives, or -1. */
int indexOfOwnKey(const Span *map, const char *key);
/* The entry of its parent whose value it is, or NULL if it is a key or the top. */
const SpanEntry *entryOfSpan(const Span *span);
/* The first position from `at` on that is neither white space nor a comment. */
int skipBlanks(const char *text, int at);
