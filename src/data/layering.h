/* Reads a data file through every layer: the game, and then each mod. What is read belongs to the
 * reader's arena, and mistakes go to its diagnostics. */
#pragma once

#include "data/conflicts.h"
#include "data/schema.h"

enum { MAX_RECORDS = 8192 };

/* Whether `root`, read from `path`, replaces the file in the layer below instead of being merged
 * with it. */
typedef bool (*ReplacementTest)(const Node *root, const char *path, const RecordLayer *below,
                                const char *pathBelow);
/* Whether a mod may define that id without knowing that the game has it too. */
typedef bool (*NewIdTest)(const char *fileName, const char *id);

typedef struct LayeredFile {
    const char *name;
    const Schema *schema;
    Conflicts *conflicts;          /* may be NULL */
    ReplacementTest replacesLower; /* for a file of one record; may be NULL */
    int firstLayer;                /* likewise; the layers before it are not read */
    const Node *defaults;          /* likewise; laid over the game's before any mod; may be NULL */
    NewIdTest isNew;               /* for a file of records by id */
} LayeredFile;

/* A file of one record: the game's, with each mod's laid over it. One that is missing or cannot be
 * parsed is reported and left out; NULL if that leaves none. */
const Node *readLayeredFile(Reader *reader, const LayeredFile *file);

typedef struct MergedRecords {
    const Node *root;    /* by id, with edits not yet worked out; NULL if no layer could be read */
    const Node *builtIn; /* the game's own, or NULL */
    Table layers;        /* the top RecordLayer of each id that a mod names, by its foldKey() */
    bool broken;         /* some layer could not be read */
} MergedRecords;

/* A file of records by id. A layer may split it into a folder of the same name, such as
 * data/units/, and may have both. The caller frees `layers`.
 *
 * A mod's record patches the one below it, unless it is whole: it has `extends`, or every required
 * field. A whole record replaces another mod's, and one of the game's whose id is new. A record
 * that `extends` its own id is always a patch. */
MergedRecords mergeRecords(Reader *reader, const LayeredFile *file);
/* One layer's records by id, or NULL if it has none that can be read. */
const Node *readLayerRecords(Reader *reader, int layer, const char *name);

/* The first required field that the record lacks, or NULL. */
const Field *firstMissingField(const Schema *schema, const Node *fields);
