/* Draws a grid of tiles of any size through a camera view. A callback supplies each tile, and is
 * called only for the cells in view, so the cost does not depend on the size of the map. */
#pragma once

#include "camera/transform.h"
#include "engine/canvas.h"

/* An image that lies flat on the map, and rotates with it. */
typedef struct GroundSprite {
    const Image *image;
    Rect area;     /* in the world */
    int turns;     /* quarter turns anticlockwise, after any mirroring */
    bool mirrored; /* left to right */
    Colour tint;
} GroundSprite;

typedef struct TileLayer {
    Vec2 tileSize; /* in world pixels */
    Point size;    /* in cells */
    /* Fills in the sprite, whose area starts as the cell's. Leaving the image NULL draws
     * nothing. */
    void (*pick)(const void *context, Point cell, GroundSprite *sprite);
    const void *context;
} TileLayer;

void drawGroundSprite(Canvas *canvas, const View *view, const GroundSprite *sprite);
void drawTileLayer(Canvas *canvas, const View *view, const TileLayer *layer);

/* The cells of a grid that may be in view, with `margin` more on each side. It may be empty. */
Box visibleCells(const View *view, Vec2 tileSize, Point size, int margin);
/* The corners on screen of a box in the world, clockwise from its top left. */
void screenCorners(const View *view, Rect area, Vec2 corners[4]);
