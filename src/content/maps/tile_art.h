/* The art of a map that has its own images, as plain data that the engine draws. It belongs to the
 * arena that the map was loaded into. Lengths are in the map's own pixels, from the top left of its
 * first cell. */
#pragma once

#include "base/colour.h"
#include "base/geometry.h"
#include "base/point.h"
#include "data/files/files.h"

/* A cell holds the index of a picture, or 0 for none, under these bits. The diagonal flip swaps
 * x and y, and comes first. */
#define FLIP_ACROSS 0x80000000U
#define FLIP_DOWN 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define FLIPS (FLIP_ACROSS | FLIP_DOWN | FLIP_DIAGONAL)

static inline int cellIndex(uint32_t cell)
{
    return (int)(cell & 0x0fffffffU); /* the fourth bit rotates hexagons, and is ignored */
}

enum { FLIP_KINDS = 8, FLIP_SHIFT = 29 };

/* A PNG or JPEG file, not yet decoded. */
typedef struct ArtFile {
    const char *path;
    Bytes bytes;
    Point size;
} ArtFile;

typedef struct ArtFrame {
    int picture;
    int ends; /* in milliseconds from the start of the loop */
} ArtFrame;

typedef struct ArtPicture {
    const ArtFile *file; /* NULL draws nothing */
    Point corner, size;  /* the part of the file */
    Colour clear;        /* drawn as transparent, unless its own alpha is 0 */
    Vec2 drawnSize;
    Vec2 offset; /* from the bottom left of its cell */
    LIST(ArtFrame) frames;
    bool drawn[FLIP_KINDS]; /* the ways in which the map flips it */
} ArtPicture;

/* A picture that is off the grid. */
typedef struct ArtProp {
    uint32_t cell;
    Vec2 corners[4]; /* clockwise from its top left */
} ArtProp;

/* A layer holds one of three things: a grid of cells, a backdrop image, or props. */
typedef struct ArtLayer {
    const uint32_t *cells; /* row by row */
    int backdrop;          /* a picture */
    LIST(ArtProp) props;
    Colour tint;
    Vec2 offset; /* props have it added already */
    bool repeatsAcross, repeatsDown;
    Vec2 lag; /* parallax: the fraction of the camera's movement that it follows */
} ArtLayer;

typedef struct TileArt {
    Point size; /* in cells */
    Vec2 tileSize;
    bool leftwards, upwards; /* the order in which cells are drawn */
    int overhang;            /* the most cells by which a tile's image extends beyond its cell */
    Colour background;
    Vec2 parallaxOrigin;
    Rect frame; /* the map, grown by its layers' offsets */
    LIST(ArtPicture) pictures;
    LIST(ArtLayer) layers; /* from the bottom up */
} TileArt;
