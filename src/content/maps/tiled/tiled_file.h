/* Finds and reads the files that make up a Tiled map, within limits. XML and JSON both become nodes
 * in the shape of Tiled's JSON, so that the rest of the folder handles only one form. Whatever is
 * read belongs to the reader's arena, and mistakes go to its diagnostics. */
#pragma once

#include "content/maps/map_files.h"
#include "content/maps/tile_art.h"
#include "data/schema.h"

typedef struct TiledFile {
    MapPath path;
    const Node *root;
} TiledFile;

/* The resources that one map may use, summed over all of its files. So no number of tilesets,
 * layers or uses of a template can make a small file slow to load. */
typedef enum Budget {
    BUDGET_TEXT,
    BUDGET_VALUES,
    BUDGET_CELLS,
    BUDGET_TILES,
    BUDGET_AREAS,
    BUDGET_IMAGE_BYTES,
    BUDGET_PIXELS,
    BUDGET_COUNT
} Budget;

typedef struct TiledLoader {
    Reader *reader;
    Arena *arena; /* the reader's */
    int errorsBefore;
    int notes, misspellings, unknowns;
    int64_t spent[BUDGET_COUNT];
    bool exhausted;
    Table known; /* see getCached() */
} TiledLoader;

TiledLoader startTiledLoader(Reader *reader);
void freeTiledLoader(TiledLoader *loader);
bool hasFailed(const TiledLoader *loader);
/* True once a budget has run out, or the most errors that can be shown have been reported. */
bool shouldStopLoading(const TiledLoader *loader);

/* Charges a budget. Reports the limit, and returns false, when any budget has run out. */
bool spend(TiledLoader *loader, Budget budget, int64_t amount, Place place);
/* The same, for one more use of a subtree, which may be NULL. */
bool spendOnCopy(TiledLoader *loader, const Node *node, Place place);

/* A cache of whatever needs working out only once for a map. NULL if the key is not in it. */
void *getCached(const TiledLoader *loader, Line key);
void setCached(TiledLoader *loader, Line key, const void *value);
/* Reports something that the game ignores. It is only a note, since the map may have been made for
 * another program. Each message is shown once, and only a few in all. */
void reportIgnored(TiledLoader *loader, Place place, Line message);
/* Whether an unknown name is worth a search for a suggestion: once for each key, up to a limit. */
bool shouldSuggestFor(TiledLoader *loader, Line key);
/* Likely misspellings have a limit of their own, so that other notes cannot crowd them out. */
void reportUnknownName(TiledLoader *loader, Place place, const char *noun,
                       const Suggestion *suggestion);

/* Each returns NULL, having reported why. `reference` is a path that is written in `from`. */
const TiledFile *openTiledMap(TiledLoader *loader, MapPath path);
const TiledFile *openTiledFile(TiledLoader *loader, const TiledFile *from, const Node *reference);
const ArtFile *openTiledImage(TiledLoader *loader, const TiledFile *from, const Node *reference);
/* The name that a path written in `from` would have within a mod, such as gfx/bog.png. */
const char *nameWithinMod(TiledLoader *loader, const TiledFile *from, const char *reference);
