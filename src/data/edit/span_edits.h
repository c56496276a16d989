/* The changes of text that an edit is made of. Each knows only the layout of one list, map or
 * value; yaml_edit.c deals with aliases, and checks the result. After one of them the spans are
 * stale. */
#pragma once

#include "data/edit/yaml_spans.h"

typedef struct EditedText {
    Bytes text; /* with no byte order mark; unless it is empty, it ends with a line end */
    const char *lineEnd;
    Arena *arena;
} EditedText;

/* The span keeps its anchor. If it has none, it gains `anchor`, which may be NULL. */
void replaceSpan(EditedText *file, const Span *span, const Node *value, const char *anchor);
void replaceKey(EditedText *file, const Span *key, const char *name);
/* Makes the value the one item of a list. */
void wrapSpan(EditedText *file, const Span *span);
/* Adds the entries of `more`, which is of the same kind as the collection. */
void insertEntries(EditedText *file, const Span *collection, int index, const Node *more);
/* Comments on its lines and inside it go with it; those above it stay. */
void removeEntry(EditedText *file, const Span *collection, int index);
/* In a block, the comments directly above it move with it. */
void moveEntry(EditedText *file, const Span *collection, int from, int to);
/* For a file that has no value yet. */
void appendRoot(EditedText *file, const Node *root);
