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

/* `seconds` is the clock of animated tiles. The canvas's scale must be 1. */
void drawTileArt(TileArtPainter *painter, const View *view, double seconds);
/* One layer at time 0, unturned and unstretched, with the top left of the art's frame at that of
 * the canvas. */
void drawLayerAtOwnSize(TileArtPainter *painter, const ArtLayer *layer);
