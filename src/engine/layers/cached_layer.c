/* The layer's quads are recorded instead of drawn. The picture is divided into cells that are fixed
 * to the world, and each cell's hash covers every quad that touches it, with positions measured
 * from the world's origin. So panning changes no hash, and any other change to a cell does.
 *
 * The `kept` texture holds one more row and column of cells than the window needs, and wraps round:
 * a cell that scrolls in takes the place of one that has scrolled out.
 *
 * Stale cells are drawn on a scratch texture and then copied. Drawing straight into `kept` would
 * need a clip box, and the software renderer samples a scaled image differently when it is clipped,
 * which would leave seams. If most cells are stale, they are all drawn straight into `kept`, which
 * needs no clip box. While the view zooms or turns nothing could be reused, so the quads go
 * straight to the window.
 *
 * A top layer's cells are fixed to the window, and each starts as a copy of the layer under it,
 * whose hashes are part of its own. It is used only by the software renderer, for which blending
 * the HUD is the largest cost of a frame, and only while most of the picture stays the same. */
#include "engine/layers/cached_layer.h"

#include <assert.h>

#include "base/hash.h"

/* To save memory, the scratch texture holds only this many rows of cells at a time. */
enum { SCRATCH_ROWS = 4 };
/* If more than this share of a top layer's cells change in a frame, it is quicker to draw it all.
 */
enum { MOST_CHANGED_PERCENT = 35 };
/* If more than this share of any layer's cells are stale, it is quicker to draw all of `kept`. */
enum { MOST_STALE_PERCENT = 60 };

static int wrap(int value, int length)
{
    return (value % length + length) % length;
}

View beginCachedLayer(CachedLayer *layer, Canvas *canvas, const View *window)
{
    assert(!canvas->recording && canvas->scale == 1);
    if (canvas->indices.count > 0) {
        flushCanvas(canvas);
    }
    layer->steady = window->scale == layer->window.scale &&
                    vecDistance(window->turn, layer->window.turn) == 0 &&
                    vecDistance(window->size, layer->window.size) == 0;
    layer->still = layer->steady && vecDistance(window->origin, layer->window.origin) == 0;
    layer->window = layer->view = *window;
    layer->view.origin = (Vec2){ceil(window->origin.x / LAYER_CELL) * LAYER_CELL,
                                ceil(window->origin.y / LAYER_CELL) * LAYER_CELL};
    layer->view.size = (Vec2){(ceil(canvas->size.x / LAYER_CELL) + 1) * LAYER_CELL,
                              (ceil(canvas->size.y / LAYER_CELL) + 1) * LAYER_CELL};
    layer->quads.count = 0;
    layer->window.size = canvas->size;
    canvas->recording = &layer->quads;
    canvas->keepsQuadsWhole = true;
    canvas->size = layer->view.size;
    return layer->view;
}

static void dropTextures(CachedLayer *layer)
{
    if (layer->kept) {
        SDL_DestroyTexture(layer->kept);
    }
    if (layer->scratch) {
        SDL_DestroyTexture(layer->scratch);
    }
    layer->kept = layer->scratch = NULL;
}

/* False if the renderer refuses. It is not asked again until the size changes. */
static bool prepareTextures(CachedLayer *layer, SDL_Renderer *renderer)
{
    Point pixels = {(int)layer->view.size.x, (int)layer->view.size.y};
    Point size = {pixels.x / LAYER_CELL, pixels.y / LAYER_CELL};
    if (!samePoint(size, layer->size)) {
        dropTextures(layer);
        layer->size = size;
        layer->kept = createTargetTexture(renderer, pixels.x, pixels.y);
        layer->scratch = createTargetTexture(renderer, pixels.x, SCRATCH_ROWS * LAYER_CELL);
        layer->cells.count = layer->keptHashes.count = 0;
        for (int i = 0; i < size.x * size.y; i++) {
            ARRAY_PUSH(&layer->cells, (LayerCell){0});
            ARRAY_PUSH(&layer->keptHashes, 0);
        }
    }
    return layer->kept && layer->scratch;
}

/* The number of the view's top left cell, counting from the world's origin. */
static Point firstCell(const CachedLayer *layer)
{
    return (Point){(int)(-layer->view.origin.x / LAYER_CELL),
                   (int)(-layer->view.origin.y / LAYER_CELL)};
}

static Point cellAt(const CachedLayer *layer, int index)
{
    return (Point){index % layer->size.x, index / layer->size.x};
}

/* Where a cell of the view is in `kept`. */
static Point slotOf(const CachedLayer *layer, Point cell)
{
    Point number = subtractPoints(addPoints(firstCell(layer), cell), layer->anchor);
    return (Point){wrap(number.x, layer->size.x), wrap(number.y, layer->size.y)};
}

static SDL_Rect cellPixels(Point cell)
{
    return (SDL_Rect){cell.x * LAYER_CELL, cell.y * LAYER_CELL, LAYER_CELL, LAYER_CELL};
}

static Box cellsUnder(const CachedLayer *layer, const Quad *quad)
{
    Box box = {layer->size, {-1, -1}};
    for (int i = 0; i < 4; i++) {
        int x = (int)clamp(quad->corners[i].position.x, 0, layer->view.size.x);
        int y = (int)clamp(quad->corners[i].position.y, 0, layer->view.size.y);
        /* A quad does not include its right and bottom edges. */
        box = boxAroundBoth(box, (Box){{x / LAYER_CELL, y / LAYER_CELL},
                                       {(x - 1) / LAYER_CELL, (y - 1) / LAYER_CELL}});
    }
    return box;
}

static uint64_t bitsOf(SDL_FPoint point)
{
    uint64_t bits;
    memcpy(&bits, &point, sizeof bits);
    return bits;
}

static uint64_t hashQuad(const CachedLayer *layer, const Quad *quad)
{
    uint64_t hash =
        hashNumber(quad->mode, quad->content ? quad->content : (uintptr_t)quad->region.texture);
    for (int i = 0; i < 4; i++) {
        const SDL_Vertex *corner = &quad->corners[i];
        SDL_FPoint place = {corner->position.x - (float)layer->view.origin.x,
                            corner->position.y - (float)layer->view.origin.y};
        SDL_Color tint = corner->color;
        hash =
            hashNumber(hash + packColour((Colour){tint.r, tint.g, tint.b, tint.a}), bitsOf(place));
        hash += quad->content ? 0 : bitsOf(corner->tex_coord);
    }
    return hash;
}

/* Where the view's top left corner is in the window. */
static Vec2 offsetInWindow(const CachedLayer *layer)
{
    return subtractVec(layer->window.origin, layer->view.origin);
}

/* Of the layer's cells that lie under a part of the window, and of where they lie. */
static uint64_t hashPart(const CachedLayer *layer, SDL_Rect part)
{
    Vec2 offset = offsetInWindow(layer);
    Point from = {part.x - (int)offset.x, part.y - (int)offset.y};
    Box box = {{from.x / LAYER_CELL, from.y / LAYER_CELL},
               {(from.x + part.w - 1) / LAYER_CELL, (from.y + part.h - 1) / LAYER_CELL}};
    uint64_t hash = hashNumber((uint64_t)from.x, (uint64_t)from.y);
    assert(box.to.x < layer->size.x && box.to.y < layer->size.y);
    for (int y = box.from.y; y <= box.to.y; y++) {
        for (int x = box.from.x; x <= box.to.x; x++) {
            hash = hashNumber(hash, layer->cells.items[y * layer->size.x + x].wanted);
        }
    }
    return hash;
}

/* Returns how many cells differ from the last frame. */
static int hashCells(CachedLayer *layer, uint64_t seed)
{
    for (int i = 0; i < layer->cells.count; i++) {
        LayerCell *cell = &layer->cells.items[i];
        Point number = addPoints(firstCell(layer), cellAt(layer, i));
        cell->previous = cell->wanted;
        cell->wanted =
            layer->base ? hashPart(layer->base, cellPixels(number))
                        : hashNumber(seed, (uint64_t)(uint32_t)number.x << 32 | (uint32_t)number.y);
    }
    for (int i = 0; i < layer->quads.count; i++) {
        uint64_t hash = hashQuad(layer, &layer->quads.items[i]);
        Box box = cellsUnder(layer, &layer->quads.items[i]);
        for (int y = box.from.y; y <= box.to.y; y++) {
            for (int x = box.from.x; x <= box.to.x; x++) {
                LayerCell *cell = &layer->cells.items[y * layer->size.x + x];
                cell->wanted = hashNumber(cell->wanted, hash);
            }
        }
    }
    int changed = 0;
    for (int i = 0; i < layer->cells.count; i++) {
        changed += layer->cells.items[i].wanted != layer->cells.items[i].previous;
    }
    return changed;
}

/* Returns how many there are. Their new hashes are stored, so they must then be redrawn. */
static int markStaleCells(CachedLayer *layer)
{
    int count = 0;
    for (int i = 0; i < layer->cells.count; i++) {
        LayerCell *cell = &layer->cells.items[i];
        Point slot = slotOf(layer, cellAt(layer, i));
        uint64_t *kept = &layer->keptHashes.items[slot.y * layer->size.x + slot.x];
        cell->stale = *kept != cell->wanted;
        *kept = cell->wanted;
        count += cell->stale;
    }
    return count;
}

static int countStaleCells(const CachedLayer *layer, Box box, Box band)
{
    int count = 0;
    for (int y = maxInt(box.from.y, band.from.y); y <= minInt(box.to.y, band.to.y); y++) {
        for (int x = box.from.x; x <= box.to.x; x++) {
            count += layer->cells.items[y * layer->size.x + x].stale;
        }
    }
    return count;
}

static void submitMoved(Canvas *canvas, Quad quad, Vec2 offset)
{
    for (int i = 0; i < 4; i++) {
        quad.corners[i].position.x += (float)offset.x;
        quad.corners[i].position.y += (float)offset.y;
    }
    submitQuad(canvas, &quad);
}

/* Copies a part of the window, as the layer shows it, to a place in the render target. The texture
 * wraps round, so that takes up to four copies. */
static void copyPart(const CachedLayer *layer, SDL_Renderer *renderer, SDL_Rect part, Point to)
{
    SDL_Rect first = cellPixels(slotOf(layer, (Point){0, 0}));
    Vec2 offset = offsetInWindow(layer);
    Point size = {(int)layer->view.size.x, (int)layer->view.size.y};
    for (int i = 0; i < 4; i++) {
        SDL_Rect whole = {(int)offset.x - first.x + i % 2 * size.x,
                          (int)offset.y - first.y + i / 2 * size.y, size.x, size.y};
        SDL_Rect shared;
        if (SDL_IntersectRect(&whole, &part, &shared)) {
            SDL_RenderCopy(renderer, layer->kept,
                           &(SDL_Rect){shared.x - whole.x, shared.y - whole.y, shared.w, shared.h},
                           &(SDL_Rect){shared.x - part.x + to.x, shared.y - part.y + to.y, shared.w,
                                       shared.h});
        }
    }
}

/* Puts what lies under a part of the layer at a place in the render target. */
static void clearPart(const CachedLayer *layer, const Canvas *canvas, SDL_Rect part, Point to)
{
    if (layer->base) {
        copyPart(layer->base, canvas->renderer, part, to);
        return;
    }
    Colour background = canvas->background;
    SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(canvas->renderer, background.r, background.g, background.b, 255);
    SDL_RenderFillRect(canvas->renderer, &(SDL_Rect){to.x, to.y, part.w, part.h});
}

static void drawOnScratch(const CachedLayer *layer, Canvas *canvas, Box band)
{
    SDL_SetRenderTarget(canvas->renderer, layer->scratch);
    for (int i = 0; i < layer->cells.count; i++) {
        if (layer->cells.items[i].stale && boxContains(band, cellAt(layer, i))) {
            SDL_Rect part = cellPixels(cellAt(layer, i));
            clearPart(layer, canvas, part, (Point){part.x, part.y - band.from.y * LAYER_CELL});
        }
    }
    canvas->size = layer->view.size;
    for (int i = 0; i < layer->quads.count; i++) {
        if (countStaleCells(layer, cellsUnder(layer, &layer->quads.items[i]), band) > 0) {
            submitMoved(canvas, layer->quads.items[i], (Vec2){0, -band.from.y * LAYER_CELL});
        }
    }
    flushCanvas(canvas);
    canvas->size = layer->window.size;
}

static void copyFromScratch(const CachedLayer *layer, Canvas *canvas, Box band)
{
    SDL_SetRenderTarget(canvas->renderer, layer->kept);
    for (int i = 0; i < layer->cells.count; i++) {
        if (layer->cells.items[i].stale && boxContains(band, cellAt(layer, i))) {
            SDL_Rect from = cellPixels(subtractPoints(cellAt(layer, i), band.from));
            SDL_Rect to = cellPixels(slotOf(layer, cellAt(layer, i)));
            SDL_RenderCopy(canvas->renderer, layer->scratch, &from, &to);
        }
    }
}

static void redrawStaleCells(const CachedLayer *layer, Canvas *canvas)
{
    SDL_Texture *target = SDL_GetRenderTarget(canvas->renderer);
    for (int top = 0; top < layer->size.y; top += SCRATCH_ROWS) {
        Box band = {{0, top}, {layer->size.x - 1, minInt(top + SCRATCH_ROWS, layer->size.y) - 1}};
        if (countStaleCells(layer, band, band) > 0) {
            drawOnScratch(layer, canvas, band);
            copyFromScratch(layer, canvas, band);
        }
    }
    SDL_SetRenderTarget(canvas->renderer, target);
}

static void redrawAllCells(CachedLayer *layer, Canvas *canvas)
{
    layer->anchor = firstCell(layer);
    for (int i = 0; i < layer->cells.count; i++) {
        layer->keptHashes.items[i] = layer->cells.items[i].wanted;
    }
    SDL_Texture *target = SDL_GetRenderTarget(canvas->renderer);
    SDL_SetRenderTarget(canvas->renderer, layer->kept);
    canvas->size = layer->view.size;
    clearPart(layer, canvas, (SDL_Rect){0, 0, (int)canvas->size.x, (int)canvas->size.y},
              (Point){0, 0});
    for (int i = 0; i < layer->quads.count; i++) {
        submitQuad(canvas, &layer->quads.items[i]);
    }
    flushCanvas(canvas);
    canvas->size = layer->window.size;
    SDL_SetRenderTarget(canvas->renderer, target);
}

static void copyToWindow(const CachedLayer *layer, Canvas *canvas)
{
    copyPart(layer, canvas->renderer, (SDL_Rect){0, 0, (int)canvas->size.x, (int)canvas->size.y},
             (Point){0, 0});
    canvas->batches++;
}

static void drawAfresh(const CachedLayer *layer, Canvas *canvas)
{
    Vec2 offset = offsetInWindow(layer);
    for (int i = 0; i < layer->quads.count; i++) {
        submitMoved(canvas, layer->quads.items[i], offset);
    }
}

static void updateKept(CachedLayer *layer, Canvas *canvas)
{
    layer->redrawn = markStaleCells(layer);
    if (100 * layer->redrawn > MOST_STALE_PERCENT * layer->cells.count) {
        redrawAllCells(layer, canvas);
    } else if (layer->redrawn > 0) {
        redrawStaleCells(layer, canvas);
    }
}

/* Returns true if `kept` now shows the layer. Otherwise it has been drawn on the window. */
static bool finishRecording(CachedLayer *layer, Canvas *canvas)
{
    assert(canvas->recording == &layer->quads);
    canvas->recording = NULL;
    canvas->keepsQuadsWhole = false;
    canvas->size = layer->window.size;
    if (!layer->steady || !prepareTextures(layer, canvas->renderer)) {
        layer->redrawn = (int)(layer->view.size.x * layer->view.size.y) / (LAYER_CELL * LAYER_CELL);
        drawAfresh(layer, canvas);
        return false;
    }
    canvas->needsClear = false;
    hashCells(layer, hashNumber((uint64_t)canvas->generation, packColour(canvas->background)));
    updateKept(layer, canvas);
    return true;
}

void endCachedLayer(CachedLayer *layer, Canvas *canvas)
{
    if (finishRecording(layer, canvas)) {
        copyToWindow(layer, canvas);
    }
}

void beginTopLayer(CachedLayer *top, CachedLayer *base, Canvas *canvas)
{
    if (!finishRecording(base, canvas)) {
        return;
    }
    top->window = top->view = (View){.size = canvas->size};
    top->view.size = subtractVec(base->view.size, (Vec2){LAYER_CELL, LAYER_CELL});
    if (!base->still || !canvas->isSoftware || !prepareTextures(top, canvas->renderer)) {
        copyToWindow(base, canvas);
        return;
    }
    top->base = base;
    top->quads.count = 0;
    canvas->recording = &top->quads;
}

void endTopLayer(CachedLayer *top, Canvas *canvas)
{
    if (!top->base) {
        top->redrawn = top->cells.count;
        return;
    }
    assert(canvas->recording == &top->quads);
    canvas->recording = NULL;
    if (100 * hashCells(top, 0) > MOST_CHANGED_PERCENT * top->cells.count) {
        top->redrawn = top->cells.count;
        copyToWindow(top->base, canvas);
        drawAfresh(top, canvas);
    } else {
        updateKept(top, canvas);
        copyToWindow(top, canvas);
    }
    top->base = NULL;
}

void freeCachedLayer(CachedLayer *layer)
{
    dropTextures(layer);
    ARRAY_FREE(&layer->quads);
    ARRAY_FREE(&layer->cells);
    ARRAY_FREE(&layer->keptHashes);
    *layer = (CachedLayer){0};
}
