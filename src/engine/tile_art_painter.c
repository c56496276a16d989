#include "engine/tile_art_painter.h"

#include "engine/image_budget.h"
#include "engine/image_file.h"
#include "engine/tile_layer.h"

/* A tiny repeating backdrop would take millions of copies when zoomed out. Past this many, it is
 * not drawn. */
enum { MAX_BACKDROP_COPIES = 1 << 18 };

struct TileArtPainter {
    const TileArt *art;
    Canvas *canvas;
    Atlas atlas;
    Image **images; /* FLIP_KINDS for each picture; NULL where not drawn */
    Vec2 parallaxShift;
    Arena arena;
};

/* One frame being drawn. */
typedef struct DrawPass {
    const TileArtPainter *painter;
    const View *view;
    Vec2 stretch; /* world pixels per pixel of the art */
    Rect seen;    /* the visible area, in the art's pixels */
    double seconds;
    CellFilter filter; /* all zeroes hides nothing */
} DrawPass;

/* SDL's software renderer samples a flipped quad up to a pixel out, and slowly, so each flip that
 * the map uses is an image of its own. */
static Image addFlipped(TileArtPainter *painter, Pixels from, uint32_t flips, Colour clear)
{
    Filter filter = painter->art->tileSize.x < TILE_SIZE ? FILTER_CRISP : FILTER_SMOOTH;
    if (flips == 0 && clear.a == 0) {
        return addImage(&painter->atlas, from, filter);
    }
    bool swaps = flips & FLIP_DIAGONAL;
    int width = swaps ? from.height : from.width;
    int height = swaps ? from.width : from.height;
    Colour *pixels = allocate((size_t)width * (size_t)height, sizeof *pixels);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            Point at = {flips & FLIP_ACROSS ? width - 1 - x : x,
                        flips & FLIP_DOWN ? height - 1 - y : y};
            Colour colour = from.first[swaps ? at.x * from.pitch + at.y : at.y * from.pitch + at.x];
            pixels[y * width + x] =
                memcmp(&colour, &clear, sizeof colour) != 0 ? colour : (Colour){0};
        }
    }
    Image image = addImage(&painter->atlas, (Pixels){pixels, width, height, width}, filter);
    free(pixels);
    return image;
}

/* The part of its file that the picture takes. Empty if there is none. */
static SDL_Rect partOfFile(const ArtPicture *picture)
{
    SDL_Rect wanted = {picture->corner.x, picture->corner.y, picture->size.x, picture->size.y};
    SDL_Rect whole = {0, 0, picture->file->size.x, picture->file->size.y};
    SDL_Rect part;
    return SDL_IntersectRect(&wanted, &whole, &part) ? part : (SDL_Rect){0};
}

/* Says which images fit the budget, in the order of the painter's `images`. The caller frees it. */
static bool *chooseImages(const TileArt *art, Diagnostics *diagnostics)
{
    bool *chosen = allocate((size_t)art->pictures.count * FLIP_KINDS + 1, sizeof *chosen);
    ImageBudget budget = {0};
    for (int i = 0; i < art->pictures.count; i++) {
        const ArtPicture *picture = &art->pictures.items[i];
        SDL_Rect part = picture->file ? partOfFile(picture) : (SDL_Rect){0};
        for (int kind = 0; kind < FLIP_KINDS && part.w > 0; kind++) {
            chosen[i * FLIP_KINDS + kind] =
                picture->drawn[kind] &&
                chargeImage(&budget, (Point){part.w, part.h}, picture->file->path, diagnostics);
        }
    }
    freeImageBudget(&budget);
    return chosen;
}

void checkTileArtMemory(const TileArt *art, Diagnostics *diagnostics)
{
    free(chooseImages(art, diagnostics));
}

static void cutPicture(TileArtPainter *painter, int index, const SDL_Surface *surface,
                       const bool chosen[FLIP_KINDS], Diagnostics *diagnostics)
{
    const ArtPicture *picture = &painter->art->pictures.items[index];
    for (uint32_t kind = 0; kind < FLIP_KINDS; kind++) {
        if (chosen[kind]) {
            Image image = addFlipped(painter, pixelsOf(surface, partOfFile(picture)),
                                     kind << FLIP_SHIFT, picture->clear);
            if (image.failed) {
                warnTextureFailed(picture->file->path, diagnostics);
            }
            painter->images[(size_t)index * FLIP_KINDS + kind] =
                arenaCopy(&painter->arena, &image, 1, sizeof image);
        }
    }
}

TileArtPainter *createTileArtPainter(const TileArt *art, Canvas *canvas, Diagnostics *diagnostics)
{
    TileArtPainter *painter = allocate(1, sizeof *painter);
    *painter = (TileArtPainter){
        .art = art,
        .canvas = canvas,
        .atlas = {.renderer = canvas->renderer},
    };
    painter->images =
        arenaAllocate(&painter->arena, (size_t)art->pictures.count * FLIP_KINDS, sizeof(Image *));
    bool *chosen = chooseImages(art, diagnostics);
    /* A file at a time, so that only one is ever held decoded. */
    Table done = {0};
    for (int first = 0; first < art->pictures.count; first++) {
        const ArtFile *file = art->pictures.items[first].file;
        if (!file || tableGet(&done, file->path)) {
            continue;
        }
        tableSet(&done, file->path, painter);
        SDL_Surface *surface = decodeImage(file->bytes, file->path, diagnostics);
        for (int i = first; surface && i < art->pictures.count; i++) {
            if (art->pictures.items[i].file == file) {
                cutPicture(painter, i, surface, &chosen[i * FLIP_KINDS], diagnostics);
            }
        }
        SDL_FreeSurface(surface);
    }
    freeTable(&done);
    free(chosen);
    return painter;
}

void destroyTileArtPainter(TileArtPainter *painter)
{
    if (painter) {
        flushCanvas(painter->canvas);
        clearAtlas(&painter->atlas);
        freeArena(&painter->arena);
        free(painter);
    }
}

void shiftParallax(TileArtPainter *painter, Vec2 shift)
{
    painter->parallaxShift = shift;
}

static const Image *currentImage(const DrawPass *pass, uint32_t cell)
{
    int index = cellIndex(cell);
    const ArtPicture *picture = &pass->painter->art->pictures.items[index];
    if (picture->frames.count > 0) {
        const ArtFrame *frame = picture->frames.items;
        int last = frame[picture->frames.count - 1].ends;
        double now = fmod(pass->seconds * 1000, maxInt(1, last));
        while (frame->ends <= now && frame->ends < last) {
            frame++;
        }
        index = frame->picture;
    }
    return pass->painter->images[(size_t)index * FLIP_KINDS + (cell >> FLIP_SHIFT)];
}

static void drawProp(const DrawPass *pass, const ArtProp *prop, Colour tint)
{
    Vec2 corners[4];
    for (int i = 0; i < 4; i++) {
        Vec2 point = prop->corners[i];
        corners[i] =
            worldToScreen(pass->view, (Vec2){point.x * pass->stretch.x, point.y * pass->stretch.y});
    }
    const Image *image = currentImage(pass, prop->cell);
    if (image) {
        drawQuad(pass->painter->canvas, image, corners, tint, BLEND_NORMAL);
    }
}

static void drawUpright(const DrawPass *pass, uint32_t cell, Rect area, Colour tint)
{
    if (rectsOverlap(area, pass->seen)) {
        ArtProp prop = {
            cell,
            {rectCorner(area, 0), rectCorner(area, 1), rectCorner(area, 2), rectCorner(area, 3)}};
        drawProp(pass, &prop, tint);
    }
}

/* `point` is in the art's pixels. */
static bool isHidden(const DrawPass *pass, Vec2 point)
{
    const TileArt *art = pass->painter->art;
    Point cell = {(int)clamp(floor(point.x / art->tileSize.x), -1, art->size.x),
                  (int)clamp(floor(point.y / art->tileSize.y), -1, art->size.y)};
    return pass->filter.hides && pass->filter.hides(pass->filter.context, cell);
}

/* A prop belongs to the cell that it stands on, unless it is too wide to belong to any one. */
static bool isPropHidden(const DrawPass *pass, const ArtProp *prop)
{
    Vec2 tile = pass->painter->art->tileSize;
    Rect box = {prop->corners[0].x, prop->corners[0].y, 0, 0};
    for (int i = 1; i < 4; i++) {
        box = growRectTo(box, prop->corners[i]);
    }
    Vec2 foot = {rectCentre(box).x, box.y + box.h - fmin(box.h, tile.y) / 2};
    return box.w <= 2 * tile.x && isHidden(pass, foot);
}

static void drawCell(const DrawPass *pass, const ArtLayer *layer, Point at)
{
    const TileArt *art = pass->painter->art;
    uint32_t cell = layer->cells[at.y * art->size.x + at.x];
    Vec2 middle = {(at.x + 0.5) * art->tileSize.x, (at.y + 0.5) * art->tileSize.y};
    if (cellIndex(cell) == 0 || isHidden(pass, middle)) {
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

static void drawCells(const DrawPass *pass, const ArtLayer *layer)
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

static void drawBackdrop(const DrawPass *pass, const ArtLayer *layer)
{
    const TileArt *art = pass->painter->art;
    Vec2 size = art->pictures.items[layer->backdrop].drawnSize;
    Vec2 shift = pass->painter->parallaxShift;
    Vec2 moved = addVec(subtractVec(rectCentre(pass->seen), art->parallaxOrigin),
                        (Vec2){shift.x / pass->stretch.x, shift.y / pass->stretch.y});
    Vec2 start = addVec(layer->offset, (Vec2){moved.x * layer->lag.x, moved.y * layer->lag.y});
    Rect seen = pass->seen;
    double across = layer->repeatsAcross ? repeatAlong(&start.x, size.x, seen.x, seen.w) : 1;
    double down = layer->repeatsDown ? repeatAlong(&start.y, size.y, seen.y, seen.h) : 1;
    for (int y = 0; y < down && across * down <= MAX_BACKDROP_COPIES; y++) {
        for (int x = 0; x < across; x++) {
            drawUpright(pass, (uint32_t)layer->backdrop,
                        (Rect){start.x + x * size.x, start.y + y * size.y, size.x, size.y},
                        layer->tint);
        }
    }
}

static void drawLayer(const DrawPass *pass, const ArtLayer *layer)
{
    if (layer->cells) {
        drawCells(pass, layer);
    } else if (layer->backdrop) {
        drawBackdrop(pass, layer);
    }
    for (int i = 0; i < layer->props.count; i++) {
        if (!isPropHidden(pass, &layer->props.items[i])) {
            drawProp(pass, &layer->props.items[i], layer->tint);
        }
    }
}

static DrawPass beginPass(const TileArtPainter *painter, const View *view, double seconds)
{
    Vec2 stretch = {TILE_SIZE / painter->art->tileSize.x, TILE_SIZE / painter->art->tileSize.y};
    Rect world = visibleWorld(view);
    Rect seen = {world.x / stretch.x, world.y / stretch.y, world.w / stretch.x,
                 world.h / stretch.y};
    return (DrawPass){painter, view, stretch, seen, seconds, {0}};
}

void drawTileArtExcept(TileArtPainter *painter, const View *view, double seconds, CellFilter filter)
{
    const TileArt *art = painter->art;
    Vec2 corners[4];
    screenCorners(view, (Rect){0, 0, art->size.x * TILE_SIZE, art->size.y * TILE_SIZE}, corners);
    fillQuad(painter->canvas, corners, art->background);

    DrawPass pass = beginPass(painter, view, seconds);
    pass.filter = filter;
    for (int i = 0; i < art->layers.count; i++) {
        drawLayer(&pass, &art->layers.items[i]);
    }
}

void drawTileArt(TileArtPainter *painter, const View *view, double seconds)
{
    drawTileArtExcept(painter, view, seconds, (CellFilter){0});
}

void drawGroundOfCell(TileArtPainter *painter, const View *view, double seconds, Point source,
                      Point at)
{
    const TileArt *art = painter->art;
    Vec2 size = art->tileSize;
    for (int i = 0; i < art->layers.count; i++) {
        const ArtLayer *layer = &art->layers.items[i];
        uint32_t cell = layer->cells ? layer->cells[source.y * art->size.x + source.x] : 0;
        if (cellIndex(cell) == 0) {
            continue;
        }
        if (vecDistance(art->pictures.items[cellIndex(cell)].drawnSize, size) < 1) {
            DrawPass pass = beginPass(painter, view, seconds);
            drawUpright(&pass, cell, (Rect){at.x * size.x, at.y * size.y, size.x, size.y},
                        layer->tint);
        }
        return;
    }
}

void drawLayerAtOwnSize(TileArtPainter *painter, const ArtLayer *layer)
{
    Rect frame = painter->art->frame;
    View view = {
        .size = {frame.w, frame.h}, .origin = {-frame.x, -frame.y}, .turn = {1, 0}, .scale = 1};
    drawLayer(&(DrawPass){painter, &view, {1, 1}, frame, 0, {0}}, layer);
}
