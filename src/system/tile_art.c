#include "system/tile_art.h"

#include "system/art.h"
#include "system/layers.h"

/* A repeating backdrop of a few pixels, seen from afar, would take millions of copies. */
enum { MOST_COPIES = 1 << 18 };

struct TileArtPainter {
    const TileArt *art;
    Canvas *canvas;
    Atlas atlas;
    Image *images; /* one for each picture */
};

/* One frame being drawn. */
typedef struct Pass {
    const TileArtPainter *painter;
    const View *view;
    Vec2 stretch; /* the view's pixels to one of the art's */
    Rect seen;    /* in the art's pixels */
    double seconds;
} Pass;

static Image cutPicture(TileArtPainter *painter, const ArtPicture *picture,
                        const SDL_Surface *surface)
{
    SDL_Rect part = {picture->corner.x, picture->corner.y, picture->size.x, picture->size.y};
    if (!surface || !SDL_IntersectRect(&part, &(SDL_Rect){0, 0, surface->w, surface->h}, &part)) {
        return (Image){0};
    }
    Pixels pixels = pixelsOf(surface, part);
    Colour *keyed = NULL;
    if (picture->clear.a > 0) {
        keyed = allocate((size_t)part.w * (size_t)part.h, sizeof *keyed);
        for (int i = 0; i < part.w * part.h; i++) {
            Colour colour = pixels.first[i / part.w * pixels.pitch + i % part.w];
            keyed[i] = memcmp(&colour, &picture->clear, sizeof colour) ? colour : (Colour){0};
        }
        pixels = (Pixels){keyed, part.w, part.h, part.w};
    }
    bool isPixelArt = painter->art->tileSize.x < TILE_SIZE;
    Image image = addImage(&painter->atlas, pixels, isPixelArt ? FILTER_CRISP : FILTER_SMOOTH);
    free(keyed);
    return image;
}

TileArtPainter *createTileArtPainter(const TileArt *art, Canvas *canvas, Diagnostics *diagnostics)
{
    TileArtPainter *painter = allocate(1, sizeof *painter);
    *painter = (TileArtPainter){.art = art,
                                .canvas = canvas,
                                .atlas = {.renderer = canvas->renderer},
                                .images = allocate((size_t)art->pictures.count, sizeof(Image))};
    /* A file at a time, so that only one is ever held decoded. */
    Table done = {0};
    for (int first = 0; first < art->pictures.count; first++) {
        const ArtFile *file = art->pictures.items[first].file;
        if (!file || tableGet(&done, file->path)) {
            continue;
        }
        tableSet(&done, file->path, painter);
        SDL_Surface *surface = decodeImage(file->bytes, file->path, diagnostics);
        for (int i = first; i < art->pictures.count; i++) {
            if (art->pictures.items[i].file == file) {
                painter->images[i] = cutPicture(painter, &art->pictures.items[i], surface);
            }
        }
        SDL_FreeSurface(surface);
    }
    freeTable(&done);
    return painter;
}

void destroyTileArtPainter(TileArtPainter *painter)
{
    if (painter) {
        flushCanvas(painter->canvas);
        clearAtlas(&painter->atlas);
        free(painter->images);
        free(painter);
    }
}

static const Image *currentImage(const Pass *pass, int index)
{
    const ArtPicture *picture = &pass->painter->art->pictures.items[index];
    if (picture->frames.count > 0) {
        const ArtFrame *frame = picture->frames.items;
        int length = maxInt(1, frame[picture->frames.count - 1].ends);
        double now = fmod(pass->seconds * 1000, length);
        while (frame->ends <= now && frame->ends < length &&
               frame < &picture->frames.items[picture->frames.count - 1]) {
            frame++;
        }
        index = frame->picture;
    }
    return &pass->painter->images[index];
}

static void drawProp(const Pass *pass, const ArtProp *prop, Colour tint)
{
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        /* Corners go clockwise from the top left, so each flip swaps them in pairs. */
        int corner = prop->cell & FLIP_DIAGONAL ? (4 - i) % 4 : i;
        corner ^= (prop->cell & FLIP_ACROSS ? 1 : 0) ^ (prop->cell & FLIP_DOWN ? 3 : 0);
        Vec2 point = prop->corners[corner];
        corners[i] =
            worldToScreen(pass->view, (Vec2){point.x * pass->stretch.x, point.y * pass->stretch.y});
    }
    drawQuad(pass->painter->canvas, currentImage(pass, cellIndex(prop->cell)), corners, tint,
             BLEND_NORMAL);
}

static void drawUpright(const Pass *pass, uint32_t cell, Rect area, Colour tint)
{
    if (rectsOverlap(area, pass->seen)) {
        ArtProp prop = {
            cell,
            {rectCorner(area, 0), rectCorner(area, 1), rectCorner(area, 2), rectCorner(area, 3)}};
        drawProp(pass, &prop, tint);
    }
}

static void drawCell(const Pass *pass, const ArtLayer *layer, Point at)
{
    const TileArt *art = pass->painter->art;
    uint32_t cell = layer->cells[at.y * art->size.x + at.x];
    if (cellIndex(cell) == 0) {
        return;
    }
    const ArtPicture *picture = &art->pictures.items[cellIndex(cell)];
    Vec2 size = picture->drawnSize;
    size = cell & FLIP_DIAGONAL ? (Vec2){size.y, size.x} : size;
    Vec2 foot = addVec((Vec2){at.x * art->tileSize.x, (at.y + 1) * art->tileSize.y},
                       addVec(layer->offset, picture->offset));
    drawUpright(pass, cell, (Rect){foot.x, foot.y - size.y, size.x, size.y}, layer->tint);
}

static Point cellNear(const TileArt *art, Vec2 point, int margin)
{
    return (Point){(int)clamp(floor(point.x / art->tileSize.x) + margin, 0, art->size.x - 1),
                   (int)clamp(floor(point.y / art->tileSize.y) + margin, 0, art->size.y - 1)};
}

static void drawCells(const Pass *pass, const ArtLayer *layer)
{
    const TileArt *art = pass->painter->art;
    Point from =
        cellNear(art, subtractVec(rectCorner(pass->seen, 0), layer->offset), -art->overhang);
    Point to = cellNear(art, subtractVec(rectCorner(pass->seen, 2), layer->offset), art->overhang);
    for (int y = 0; y <= to.y - from.y; y++) {
        for (int x = 0; x <= to.x - from.x; x++) {
            drawCell(pass, layer,
                     (Point){art->leftwards ? to.x - x : from.x + x,
                             art->upwards ? to.y - y : from.y + y});
        }
    }
}

/* Moves *start to the first copy in view, and returns how many it takes to cross the view. */
static double repeatAlong(double *start, double length, double seenFrom, double seenLength)
{
    *start += floor((seenFrom - *start) / length) * length;
    return ceil((seenFrom + seenLength - *start) / length);
}

static void drawBackdrop(const Pass *pass, const ArtLayer *layer)
{
    const TileArt *art = pass->painter->art;
    Vec2 size = art->pictures.items[layer->backdrop].drawnSize;
    Vec2 moved = subtractVec(rectCentre(pass->seen), art->lagOrigin);
    Vec2 start = addVec(layer->offset, (Vec2){moved.x * layer->lag.x, moved.y * layer->lag.y});
    Rect seen = pass->seen;
    double across = layer->repeatsAcross ? repeatAlong(&start.x, size.x, seen.x, seen.w) : 1;
    double down = layer->repeatsDown ? repeatAlong(&start.y, size.y, seen.y, seen.h) : 1;
    for (int y = 0; y < down && across * down <= MOST_COPIES; y++) {
        for (int x = 0; x < across; x++) {
            drawUpright(pass, (uint32_t)layer->backdrop,
                        (Rect){start.x + x * size.x, start.y + y * size.y, size.x, size.y},
                        layer->tint);
        }
    }
}

static void drawLayers(const TileArtPainter *painter, const View *view, Vec2 stretch,
                       double seconds)
{
    Rect world = visibleWorld(view);
    Rect seen = {world.x / stretch.x, world.y / stretch.y, world.w / stretch.x,
                 world.h / stretch.y};
    Pass pass = {painter, view, stretch, seen, seconds};
    for (int i = 0; i < painter->art->layers.count; i++) {
        const ArtLayer *layer = &painter->art->layers.items[i];
        if (layer->cells) {
            drawCells(&pass, layer);
        } else if (layer->backdrop) {
            drawBackdrop(&pass, layer);
        }
        for (int prop = 0; prop < layer->props.count; prop++) {
            drawProp(&pass, &layer->props.items[prop], layer->tint);
        }
    }
}

void drawTileArt(TileArtPainter *painter, const View *view, double seconds)
{
    const TileArt *art = painter->art;
    Vec2 corners[4];
    screenCorners(view, (Rect){0, 0, art->size.x * TILE_SIZE, art->size.y * TILE_SIZE}, corners);
    fillQuad(painter->canvas, corners, art->background);
    drawLayers(painter, view, (Vec2){TILE_SIZE / art->tileSize.x, TILE_SIZE / art->tileSize.y},
               seconds);
}

void drawTileArtAtOwnSize(TileArtPainter *painter, double seconds)
{
    Rect frame = painter->art->frame;
    View view = {
        .size = {frame.w, frame.h}, .origin = {-frame.x, -frame.y}, .turn = {1, 0}, .scale = 1};
    drawLayers(painter, &view, (Vec2){1, 1}, seconds);
}
