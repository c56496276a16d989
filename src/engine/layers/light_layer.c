/* The grid is resampled into a texture that lines up with the screen, at one texel to a few pixels,
 * and drawn as one quad for each cell of the cached layer. The software renderer cannot filter a
 * rotated texture, and this way it need not filter at all.
 *
 * SDL_BLENDMODE_MUL multiplies the picture by (colour + 1 - alpha). So a texel's alpha holds the
 * part of the gain that all channels share, and its colour holds the rest. That is linear, so
 * packed gains can be interpolated, and a texel of 0 changes nothing. */
#include "engine/layers/light_layer.h"

/* Pixels to a texel, in views that are up to LARGE_VIEW pixels wide and in those that are wider. */
enum { FINE_STEP = 4, COARSE_STEP = 8, LARGE_VIEW = 2200 };

static uint8_t toByte(float share)
{
    return (uint8_t)(255 * clamp(share, 0, 1) + 0.5);
}

Uint32 packGain(Gain gain)
{
    float shared = fminf(1, fminf(gain.r, fminf(gain.g, gain.b)));
    return packColour((Colour){toByte(gain.r - shared), toByte(gain.g - shared),
                               toByte(gain.b - shared), toByte(1 - shared)});
}

/* `share` is in 256ths. Two channels are mixed at a time. */
static inline Uint32 mixPacked(Uint32 from, Uint32 to, Uint32 share)
{
    const Uint32 lanes = 0x00ff00ff;
    Uint32 low = (from & lanes) * (256 - share) + (to & lanes) * share;
    Uint32 high = (from >> 8 & lanes) * (256 - share) + (to >> 8 & lanes) * share;
    return (low >> 8 & lanes) | (high & ~lanes);
}

/* The position is from the grid's first point, in 65536ths of its spacing. */
static inline Uint32 sampleGrid(const LightGrid *grid, int64_t x, int64_t y)
{
    if (x < 0 || y < 0 || x >> 16 >= grid->size.x - 1 || y >> 16 >= grid->size.y - 1) {
        return 0;
    }
    const Uint32 *above = &grid->points.items[(y >> 16) * grid->size.x + (x >> 16)];
    const Uint32 *below = above + grid->size.x;
    Uint32 across = (Uint32)(x >> 8 & 0xff);
    return mixPacked(mixPacked(above[0], above[1], across), mixPacked(below[0], below[1], across),
                     (Uint32)(y >> 8 & 0xff));
}

static int stepOf(const View *view)
{
    return view->size.x > LARGE_VIEW ? COARSE_STEP : FINE_STEP;
}

static Point cellsOf(const View *view)
{
    return (Point){(int)view->size.x / LAYER_CELL, (int)view->size.y / LAYER_CELL};
}

/* Returns the hash of the texels. They do not depend on where the cell is in the view. */
static uint64_t sampleCell(LightLayer *layer, const LightGrid *grid, Point cell)
{
    const View *view = &layer->view;
    int step = stepOf(view);
    int side = LAYER_CELL / step;
    int pitch = cellsOf(view).x * side;
    double unit = 65536 / grid->spacing;
    Vec2 corner = screenToWorld(
        view, (Vec2){cell.x * LAYER_CELL + step / 2.0, cell.y * LAYER_CELL + step / 2.0});
    int64_t startX = llround(corner.x * unit) - (int64_t)grid->first.x * 65536;
    int64_t startY = llround(corner.y * unit) - (int64_t)grid->first.y * 65536;
    int64_t along = llround(view->turn.x * step * unit / view->scale);
    int64_t aside = llround(view->turn.y * step * unit / view->scale);
    uint64_t hash = 0;
    for (int y = 0; y < side; y++) {
        Uint32 *row = &layer->texels.items[(cell.y * side + y) * pitch + cell.x * side];
        for (int x = 0; x < side; x++) {
            row[x] =
                sampleGrid(grid, startX + x * along + y * aside, startY - x * aside + y * along);
            hash = hash * 0x100000001b3U + row[x];
        }
    }
    return hash;
}

/* Texture coordinates are exact only if the texture's sides are powers of two. */
static int nextPowerOfTwo(int least)
{
    int power = 1;
    while (power < least) {
        power *= 2;
    }
    return power;
}

static void fitTexture(LightLayer *layer, SDL_Renderer *renderer, Point texels)
{
    Point size = {nextPowerOfTwo(texels.x), nextPowerOfTwo(texels.y)};
    if (!samePoint(size, layer->textureSize)) {
        if (layer->texture) {
            SDL_DestroyTexture(layer->texture);
        }
        layer->texture = createTexture(renderer, size.x, size.y, true);
        layer->textureSize = size;
    }
}

static void resample(LightLayer *layer, SDL_Renderer *renderer, const LightGrid *grid)
{
    Point cells = cellsOf(&layer->view);
    int side = LAYER_CELL / stepOf(&layer->view);
    SDL_Rect used = {0, 0, cells.x * side, cells.y * side};
    ARRAY_RESERVE(&layer->texels, used.w * used.h);
    layer->hashes.count = 0;
    for (int i = 0; i < cells.x * cells.y; i++) {
        uint64_t hash = sampleCell(layer, grid, (Point){i % cells.x, i / cells.x});
        ARRAY_PUSH(&layer->hashes, hash);
    }
    fitTexture(layer, renderer, (Point){used.w, used.h});
    if (layer->texture) {
        SDL_UpdateTexture(layer->texture, &used, layer->texels.items, used.w * (int)sizeof(Uint32));
    }
}

static bool sameView(const View *a, const View *b)
{
    return a->scale == b->scale && vecDistance(a->turn, b->turn) == 0 &&
           vecDistance(a->origin, b->origin) == 0 && vecDistance(a->size, b->size) == 0;
}

static Quad quadOfCell(const LightLayer *layer, Point cell, uint64_t hash)
{
    Quad quad = {.region.texture = layer->texture, .mode = SDL_BLENDMODE_MUL, .content = hash};
    double step = stepOf(&layer->view);
    for (int i = 0; i < 4; i++) {
        Vec2 at = scaleVec(rectCorner((Rect){cell.x, cell.y, 1, 1}, i), LAYER_CELL);
        quad.corners[i] = (SDL_Vertex){{(float)at.x, (float)at.y},
                                       {255, 255, 255, 255},
                                       {(float)(at.x / step / layer->textureSize.x),
                                        (float)(at.y / step / layer->textureSize.y)}};
    }
    return quad;
}

void drawLightLayer(LightLayer *layer, Canvas *canvas, const View *view, const LightGrid *grid)
{
    if (layer->revision != grid->revision || !sameView(&layer->view, view)) {
        layer->view = *view;
        layer->revision = grid->revision;
        resample(layer, canvas->renderer, grid);
    }
    int columns = cellsOf(view).x;
    for (int i = 0; i < layer->hashes.count && layer->texture; i++) {
        if (layer->hashes.items[i] != 0) {
            Quad quad =
                quadOfCell(layer, (Point){i % columns, i / columns}, layer->hashes.items[i]);
            submitQuad(canvas, &quad);
        }
    }
}

void freeLightLayer(LightLayer *layer)
{
    if (layer->texture) {
        SDL_DestroyTexture(layer->texture);
    }
    ARRAY_FREE(&layer->texels);
    ARRAY_FREE(&layer->hashes);
    *layer = (LightLayer){0};
}
