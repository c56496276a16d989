/* What every drawing function is given: a read-only view of the stage, the engine to draw with,
 * and a cache. The cache holds only what can be rebuilt from the view, so nothing that drawing
 * does can affect play. */
#pragma once

#include "engine/tile_art_painter.h"
#include "stage/ground/joined_objects.h"
#include "stage/ground/light_map.h"
#include "stage/state/appearance.h"
#include "stage/state/stage_view.h"
#include "stage/state/tile_set.h"

/* A figure or prop, for sorting from back to front. */
typedef struct DepthEntry {
    double depth;
    EntityId id; /* NO_ENTITY for a prop */
    Point tile;
} DepthEntry;

/* The map at one pixel for each tile. */
typedef struct Minimap {
    SDL_Texture *texture;
    uint64_t signature; /* of the terrain that it shows */
} Minimap;

/* The stage owns one. All zeroes is empty. */
typedef struct DrawCache {
    Minimap minimap;
    TileArtPainter *painter; /* for a map with its own art, once it has been drawn */
    CachedLayer ground;
    CachedLayer picture; /* the ground with all that is over it */
    LightMap lightMap;
    LightLayer light;
    JoinedObjects joined; /* of this frame */
    ARRAY(DepthEntry) depthOrder;
    TileSet tiles; /* scratch */
} DrawCache;

typedef struct DrawContext {
    StageView stage;
    Engine *engine;
    DrawCache *cache;
} DrawContext;

/* They are made again when next needed. */
void dropCachedTextures(DrawCache *cache);
void freeDrawCache(DrawCache *cache);

/* True if tiles are too small for their art, and the map is drawn in flat colours. */
bool isDrawnPlain(const DrawContext *draw, const View *view);
