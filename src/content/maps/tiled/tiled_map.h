/* A Tiled map in a uniform shape, before any game rule is applied to it: groups are flattened,
 * chunks joined, and templates filled in. Lengths are in the map's pixels, from the top left of its
 * first cell. */
#pragma once

#include "content/maps/tiled/tiled_tiles.h"

typedef struct TiledObject {
    Place place;
    const Node *name, *class, *properties; /* any may be NULL */
    uint32_t cell;                         /* a tile's index and flips; 0 for a shape */
    bool visible;
    LIST(Vec2) outline; /* for a rectangle or a tile, clockwise from its top left */
    Vec2 foot;          /* where it stands */
    double y;           /* of its anchor, which decides the order of drawing */
    bool isScenery;     /* set by tiled_scenario.c: it is only drawn, and is no entity */
} TiledObject;

/* A layer, with the properties, offset and tint that it inherits from its groups. */
typedef struct TiledLayer {
    const Node *node, *class, *properties;
    bool visible;
    Vec2 offset, parallax;
    double tint[4];  /* red, green, blue, and opacity */
    uint32_t *cells; /* of a tile layer: indices and flips, row by row over the whole map */
    LIST(TiledObject) objects;
} TiledLayer;

typedef struct TiledMap {
    TiledLoader *loader;
    const TiledFile *file;
    Point size; /* in cells */
    Vec2 tileSize;
    Vec2 origin;              /* where Tiled's own (0, 0) is */
    ARRAY(TileRange) ranges;  /* in order */
    ARRAY(int) indexByNumber; /* of tiles; 0 until one is met */
    Tiles tiles;
    ARRAY(TiledLayer) layers; /* from the bottom up */
} TiledMap;

/* Returns false, having reported why. Free the map either way. */
bool readTiledMap(TiledLoader *loader, MapPath path, TiledMap *map);
void freeTiledMap(TiledMap *map);

/* Converts a tile number from the file (Tiled's GID) to an index into `tiles`, keeping the flip
 * bits. Returns 0 for an empty cell, or after reporting a wrong number. */
uint32_t cellFor(TiledMap *map, uint32_t number, Place place);
bool isImageLayer(const TiledLayer *layer);
