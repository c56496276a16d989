/* Runs a map generator: a Lua file that paints a grid of tiles, and may add entries to the map's
 * lists, such as its objectives. docs/modding-campaigns.md is the modder's manual.
 *
 * Each run has a sandbox of its own, so any thread may call this. The result depends only on the
 * request. */
#pragma once

#include "base/diagnostics.h"
#include "rules/state/map.h"

/* What a letter or an id puts on a tile. Either may be NULL. */
typedef struct Paint {
    const Terrain *terrain;
    const EntityType *type;
} Paint;

typedef struct GeneratorRequest {
    const Source *source; /* the script, with its text */
    uint64_t seed;
    Point size;
    NamedValues variables;
    const Terrain *floor;     /* every tile starts as this */
    const char *const *lists; /* the keys that add() accepts; ends with NULL */
    /* Returns false, with the reason in `problem`, for a word that stands for nothing. */
    bool (*findPaint)(void *context, const char *word, Paint *paint, Line *problem);
    void *context;
} GeneratorRequest;

typedef struct GeneratedTile {
    Paint paint;      /* its terrain is never NULL */
    const char *word; /* that was last set there */
    int line;         /* of the script that did so, or 0 */
} GeneratedTile;

/* A Lua value as plain data: text, or else a list or a map of further values. */
typedef struct GeneratedValue {
    const char *key;  /* in a map; for an addition, the list that it goes into */
    const char *text; /* NULL for a table */
    bool isList;
    LIST(struct GeneratedValue) entries; /* of a map, in order of key */
    int line;
} GeneratedValue;

typedef struct GeneratedMap {
    GeneratedTile *tiles; /* row by row */
    LIST(const GeneratedValue) additions;
} GeneratedMap;

/* The result belongs to the arena. Returns false after reporting an error at the script's line. */
bool runMapGenerator(const GeneratorRequest *request, Arena *arena, GeneratedMap *result,
                     Diagnostics *diagnostics);
