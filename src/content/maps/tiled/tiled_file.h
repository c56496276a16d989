/* The files that make up a Tiled map: finding them, and keeping within limits.
 * XML and JSON both become nodes in the shape of Tiled's JSON, so that everything
 * above this is written once. Whatever is read belongs to the reader's arena. */
#pragma once

#include "content/maps/map_files.h"
#include "content/maps/tile_art.h"
#include "data/schema.h"

typedef struct TiledFile {
    MapPath path;
    const Node *root;
} TiledFile;

/* What one map may use up, over all of its files. Sharing them means that no number of tilesets,
 * layers or uses of a template can multiply a small file into a long wait. */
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
    Table known; /* all that need be worked out only once */
} TiledLoader;

TiledLoader startTiledLoader(Reader *reader);
void freeTiledLoader(TiledLoader *loader);
bool hasFailed(const TiledLoader *loader);
/* True once there is no point in looking for further mistakes. */
bool hasGivenUp(const TiledLoader *loader);

/* Each reports the limit, and returns false, when a budget runs out. */
bool spend(TiledLoader *loader, Budget budget, int64_t amount, Place place);
/* For one more use of a part of a tree, which may be NULL. */
bool spendOnReuse(TiledLoader *loader, const Node *node, Place place);

void *recall(const TiledLoader *loader, Line key);
void remember(TiledLoader *loader, Line key, const void *value);
/* For what the game ignores, which is no fault in a map that was made for another program. Says
 * each thing once, and only a few in all. */
void noteOnce(TiledLoader *loader, Place place, Line message);
/* Whether an unknown name is worth a search for a suggestion: once for each key, up to a limit. */
bool isNewUnknown(TiledLoader *loader, Line key);
/* Likely misspellings have a limit of their own, so that other notes cannot crowd them out. */
void noteUnknown(TiledLoader *loader, Place place, const char *noun, const Suggestion *suggestion);

/* Each returns NULL, having reported why. `reference` is a path that is written in `from`. */
const TiledFile *openTiledMap(TiledLoader *loader, MapPath path);
const TiledFile *openTiledFile(TiledLoader *loader, const TiledFile *from, const Node *reference);
const ArtFile *openTiledImage(TiledLoader *loader, const TiledFile *from, const Node *reference);
/* The name that a path written in `from` would have within a mod, such as gfx/bog.png. */
const char *nameWithinMod(TiledLoader *loader, const TiledFile *from, const char *reference);
