/* The tree that all data is read into and written from. Scalars stay text until a schema gives them
 * a type, so a unit called `No` keeps its name. Nodes belong to an arena, never change once they
 * are built, and may be shared. */
#pragma once

#include "base/diagnostics.h"

typedef enum NodeKind { NODE_NULL, NODE_TEXT, NODE_LIST, NODE_MAP } NodeKind;

/* The significant digits that a number keeps in a YAML file. */
enum { WRITTEN_DIGITS = 15 };

typedef struct Node Node;

typedef struct Entry {
    const Node *key; /* NULL in a list */
    const Node *value;
} Entry;

struct Node {
    NodeKind kind;
    Place place;
    const char *text;      /* "" for a list or map; a null keeps its spelling, which may be "" */
    bool isBlock;          /* text that starts on the line after a `|` */
    bool endsAtNumberSign; /* a comment such as #2 follows it, which may be meant as text */
    bool isNumber, isBool; /* set by data/node_builder.h, so that writers keep the type */
    LIST(const Entry) entries;
};

/* The form in which keys are compared: lower case, except that a single letter keeps its case,
 * since 'a' and 'A' differ in a map's legend. */
const char *foldKey(Arena *arena, const char *key);

/* True for an explicit `null` or `~`, and false for a key whose value was left empty. */
bool isRemoval(const Node *node);

/* In any letter case. NULL if `map` is NULL, is not a map, or lacks the key. */
const Entry *findEntry(const Node *map, const char *key);
const Node *findValue(const Node *map, const char *key);

/* `patch` laid over `base`: maps are merged key by key, and anything else is replaced whole. Nulls
 * are kept, so that they also remove what a record would inherit. Either may be NULL. */
const Node *overlayNodes(Arena *arena, const Node *base, const Node *patch);
/* Whether two trees hold the same values in the same order. Numbers are compared to
 * WRITTEN_DIGITS. */
bool sameNode(const Node *a, const Node *b);
/* The text of a scalar as it goes into a YAML file. A number is rounded, in the arena. */
const char *writtenText(Arena *arena, const Node *node);
/* A copy of the map without that key. */
const Node *withoutKey(Arena *arena, const Node *map, const char *key);

/* How much a node counts towards a limit on values, without its entries. Long text counts for more,
 * or a small file could repeat it through aliases and be slow to read. */
int ownWeight(const Node *node);

/* For text that players read: warns if YAML took its end, as in "Ghost #2", for a comment. */
void checkTextIsWhole(const Node *node, Diagnostics *diagnostics);
/* For a parser that has found a NUL character in the node's text. */
void warnOfNul(const Node *node, Diagnostics *diagnostics);

/* For messages: "a list", "'abc'", "nothing". */
Line describeNode(const Node *node);
/* An item of a list; a list of one may be written without its brackets. */
const Node *itemOf(const Node *list, int index);
