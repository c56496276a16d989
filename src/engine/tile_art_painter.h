/* Draws a map that has its own tile images, from Tiled. One map cell is TILE_SIZE world pixels
 * square, whatever its size in Tiled, and only what is in view is drawn. */
#pragma once

#include "camera/transform.h"
#include "content/maps/tile_art.h"
#include "engine/canvas.h"

typedef struct TileArtPainter TileArtPainter;

/* Borrows the art and the canvas. Never NULL: an image that cannot be decoded, or is past
 * the budget, is reported and left out. It has textures of its own, so destroy it before the
 * renderer. */
TileArtPainter *createTileArtPainter(const TileArt *art, Canvas *canvas, Diagnostics *diagnostics);
void destroyTileArtPainter(TileArtPainter *painter);
/* Warns of the images that a painter would have no room for. Decodes nothing. */
void checkTileArtMemory(const TileArt *art, Diagnostics *diagnostics);

/* Says which cells of the map have their art left out. It is asked about cells outside it too. */
typedef struct CellFilter {
    bool (*hides)(const void *context, Point cell);
    const void *context;
} CellFilter;

/* Parallax follows the middle of the view, plus this many world pixels. It is for a view that is
 * not centred on the window. */
void shiftParallax(TileArtPainter *painter, Vec2 shift);
/* `seconds` is the clock of animated tiles. The canvas's scale must be 1. */
void drawTileArt(TileArtPainter *painter, const View *view, double seconds);
/* The same without the hidden cells' tiles, on any layer, or the small props that stand on them. */
void drawTileArtExcept(TileArtPainter *painter, const View *view, double seconds,
                       CellFilter filter);
/* Draws the lowest tile of the cell `source` on the cell `at`, if it has one of the usual size. */
void drawGroundOfCell(TileArtPainter *painter, const View *view, double seconds, Point source,
                      Point at);
/* One layer at time 0, unturned and unstretched, with the top left of the art's frame at that of
 * the canvas. */
void drawLayerAtOwnSize(TileArtPainter *painter, const ArtLayer *layer);
