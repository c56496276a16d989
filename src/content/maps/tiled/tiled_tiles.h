/* Reads tilesets, and keeps a list of the tiles that a map uses. Tilesets and pictures belong to
 * the loader's arena. */
#pragma once

#include "content/maps/tiled/tiled_file.h"

/* Enough for the largest image cut into tiles of 8 pixels, twice over. */
enum { MAX_TILE_NUMBER = 1 << 21 };

typedef struct Tileset {
    const TiledFile *file; /* that it is written in */
    Place place;
    const Node *image; /* NULL in a collection, where each tile has its own */
    Colour clear;
    Point tileSize;
    int margin, spacing;
    Vec2 offset;
    Vec2 anchor; /* of its objects, as fractions of their size */
    bool fitsGrid, keepsShape;
    bool themed; /* its images are placeholders for the editor; the theme draws the map */
} Tileset;

typedef struct Tile {
    const Tileset *tileset;
    int id;
    const Node *node; /* NULL if the tileset says nothing more about it */
    const Node *class, *properties;
    Place place; /* where it is first used */
} Tile;

/* A tileset, and the number by which a map or template knows its first tile. */
typedef struct TileRange {
    const Tileset *tileset;
    int first;
} TileRange;

/* Each tile is here once, so a map can refer to it by its index. Index 0 is no tile. */
typedef ARRAY(Tile) Tiles;

/* `entry` holds a tileset or names its file. The tileset is NULL if that is reported as wrong. */
TileRange readTileRange(TiledLoader *loader, const TiledFile *from, const Node *entry);
/* The index of the tile, which is added if it is new. 0 past the limit, which is reported. */
int useTile(TiledLoader *loader, Tiles *tiles, const Tileset *tileset, int id, Place place);

/* A whole image, from the `image` of a tile or a layer. It has no file if that is reported as
 * wrong. */
ArtPicture pictureOfImage(TiledLoader *loader, const TiledFile *from, const Node *owner);
/* The same for a tile, at its own size and with no frames. */
ArtPicture pictureOfTile(TiledLoader *loader, const Tile *tile);
