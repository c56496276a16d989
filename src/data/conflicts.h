/* Where one mod undoes what another has done. Nothing here can fail. */
#pragma once

#include "data/node.h"

typedef enum ConflictKind {
    CONFLICT_FIELD,   /* both give a field, and the later value counts */
    CONFLICT_ID,      /* both define a record or a map, and the later one replaces the other */
    CONFLICT_REMOVAL, /* the later one removes a record that the other defines or changes */
    CONFLICT_FILE,    /* both have an image, a sound or a script with one path */
    CONFLICT_KIND_COUNT
} ConflictKind;

typedef struct Conflict {
    ConflictKind kind;
    int loser, winner;   /* layers */
    const char *file;    /* such as "data/units.yaml" */
    const char *subject; /* such as "imp" or "imp.hp"; "" for a whole file */
    Place place;         /* in the winner */
} Conflict;

enum { MAX_CONFLICTS = 1000 };

/* All zeroes is empty. The text belongs to the arena. */
typedef struct Conflicts {
    ARRAY(Conflict) list; /* the first MAX_CONFLICTS */
    Arena arena;
} Conflicts;

/* What one layer has written for a record. A record's layers are a list, from the last down. */
typedef struct RecordLayer {
    int layer;
    const Node *fields;
    const struct RecordLayer *below; /* NULL in the layer that defines the record */
} RecordLayer;

/* These do nothing if `conflicts` is NULL. The text is copied. */
void addConflict(Conflicts *conflicts, Conflict conflict);
/* Adds each field that one mod gives and a later one sets to something else. Edits (data/edits.h)
 * build on what is below, so they never override. `id` is "" for a file of one record. */
void findFieldConflicts(Conflicts *conflicts, const char *file, const char *id,
                        const RecordLayer *top);
void freeConflicts(Conflicts *conflicts);
