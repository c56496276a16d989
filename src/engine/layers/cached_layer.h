/* Keeps a layer of the picture, such as the ground, between frames. The caller draws the whole
 * layer in every frame, between beginCachedLayer() and endCachedLayer(), and never says what has
 * changed: only the parts that differ from the kept picture are rasterised. The result is the same
 * as drawing afresh, which is what happens if the renderer gives no textures to draw into.
 *
 * A second CachedLayer can lie on top of the first, and keep the finished picture: the ground with
 * the figures and the HUD over it.
 *
 * It owns its textures, so free it before the renderer. All zeroes is empty. */
#pragma once

#include "camera/transform.h"
#include "engine/canvas.h"

/* The side of the squares that are kept or redrawn as a whole, in pixels. */
enum { LAYER_CELL = 64 };

typedef struct LayerCell {
    uint64_t wanted;   /* the hash of this frame's quads, for a cell of the view */
    uint64_t previous; /* the same, in the last frame */
    bool stale;
} LayerCell;

typedef struct CachedLayer {
    View window; /* as given for this frame */
    View view;   /* the same, widened to whole cells */
    bool steady; /* the scale, angle and size are as in the last frame */
    bool still;  /* so is the position */
    QuadList quads;
    const struct CachedLayer *base; /* between beginTopLayer() and endTopLayer(), if it is kept */

    Point size;   /* in cells */
    Point anchor; /* the number of a cell that belongs in the top left corner of `kept` */
    SDL_Texture *kept, *scratch;
    ARRAY(LayerCell) cells;     /* of the view, row by row */
    ARRAY(uint64_t) keptHashes; /* of what each cell of `kept` shows */
    int redrawn;                /* cells, in the last frame */
} CachedLayer;

/* Returns the view to draw the layer with. It is a little larger than `window`, and has its origin
 * on the corner of a cell. The window's origin must be on a whole pixel. */
View beginCachedLayer(CachedLayer *layer, Canvas *canvas, const View *window);
/* Puts the layer on the canvas, where it should be the first thing in the frame. */
void endCachedLayer(CachedLayer *layer, Canvas *canvas);
/* Takes the place of endCachedLayer() for `base`. What is drawn until endTopLayer() is in the
 * window's own pixels, and must not clip the canvas. */
void beginTopLayer(CachedLayer *top, CachedLayer *base, Canvas *canvas);
/* Does nothing if the layer was not begun. */
void endTopLayer(CachedLayer *top, Canvas *canvas);
/* It can be used again. */
void freeCachedLayer(CachedLayer *layer);
