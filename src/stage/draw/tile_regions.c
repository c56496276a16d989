/* Each tile draws its own part of the outline: a strip along each side that has no neighbour in
 * the region. At each end, the strip stops short for a rounded corner, runs on to the next tile's
 * strip, or reaches into that tile to meet the strip that turns away there. */
#include "stage/draw/tile_regions.h"

#include "engine/tile_layer.h"

/* In world pixels. */
enum { USUAL_THICKNESS = 2, CORNER_RADIUS = 7 };
enum { DASHES_PER_TILE = 4 };

/* A region with its sizes in whole pixels. */
typedef struct RegionPainter {
    const DrawContext *draw;
    const View *view;
    const TileRegion *region;
    int inset, thickness, radius;
} RegionPainter;

/* One side of a tile on screen. */
typedef struct TileEdge {
    Vec2 start, along, inward;
    double length;
} TileEdge;

static RegionPainter startRegion(const DrawContext *draw, const View *view,
                                 const TileRegion *region)
{
    const RegionStyle *style = &region->style;
    double scale = fmin(view->scale, 1.5 * draw->engine->mapScale);
    double thickness = style->thickness > 0 ? style->thickness : USUAL_THICKNESS;
    return (RegionPainter){draw,
                           view,
                           region,
                           (int)lround(style->inset * scale),
                           maxInt(1, (int)lround(thickness * fmax(scale, 0.75))),
                           style->dashed ? 0 : (int)lround(CORNER_RADIUS * scale)};
}

static bool contains(const RegionPainter *painter, Point tile)
{
    return painter->region->contains(painter->draw, tile, painter->region->detail);
}

static Vec2 pointOnEdge(const TileEdge *edge, double along, double inward)
{
    return addVec(edge->start,
                  addVec(scaleVec(edge->along, along), scaleVec(edge->inward, inward)));
}

static void fillStrip(const RegionPainter *painter, const TileEdge *edge, double from, double to)
{
    int near = painter->inset;
    int far = near + painter->thickness;
    Vec2 corners[] = {pointOnEdge(edge, from, near), pointOnEdge(edge, to, near),
                      pointOnEdge(edge, to, far), pointOnEdge(edge, from, far)};
    if (from < to) {
        fillQuad(&painter->draw->engine->canvas, corners, painter->region->style.colour);
    }
}

/* How far short of the tile's corner the strip on side `outward` ends, going towards `onward`. */
static int shortfall(const RegionPainter *painter, Point tile, Point outward, Point onward)
{
    Point next = addPoints(tile, onward);
    return !contains(painter, next)                      ? painter->inset + painter->radius
           : contains(painter, addPoints(next, outward)) ? -painter->inset - painter->thickness / 2
                                                         : 0;
}

static void drawSide(const RegionPainter *painter, Point tile, int side, const TileEdge *edge)
{
    Point back = DIRECTIONS[(side + 3) % 4];
    double from = shortfall(painter, tile, DIRECTIONS[side], back);
    double to =
        edge->length - shortfall(painter, tile, DIRECTIONS[side], DIRECTIONS[(side + 1) % 4]);
    if (painter->region->style.dashed) {
        double period = edge->length / DASHES_PER_TILE;
        for (int i = 0; i <= DASHES_PER_TILE; i++) {
            fillStrip(painter, edge, fmax(from, (i - 0.3) * period), fmin(to, (i + 0.3) * period));
        }
        return;
    }
    fillStrip(painter, edge, from, to);
    if (painter->radius > 0 && !contains(painter, addPoints(tile, back))) {
        outlineCorner(&painter->draw->engine->canvas,
                      pointOnEdge(edge, painter->inset, painter->inset), edge->along, edge->inward,
                      painter->radius, painter->thickness, painter->region->style.colour);
    }
}

/* As shares of the tile. */
static Rect partInsideOutline(const RegionPainter *painter, Point tile)
{
    double margins[STRAIGHT_DIRECTIONS];
    for (int side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        margins[side] = contains(painter, addPoints(tile, DIRECTIONS[side]))
                            ? 0
                            : fmin(0.4, (painter->inset + 1) / (TILE_SIZE * painter->view->scale));
    }
    return (Rect){margins[3], margins[0], 1 - margins[3] - margins[1], 1 - margins[0] - margins[2]};
}

static void drawRegionTile(const RegionPainter *painter, Point tile)
{
    Canvas *canvas = &painter->draw->engine->canvas;
    const RegionStyle *style = &painter->region->style;
    Vec2 corners[4];
    screenCorners(painter->view, tileRect(tile), corners);
    fillLargeQuad(canvas, corners, fadeColour(style->colour, style->fill));
    if (style->hatch > 0) {
        fillHatched(canvas, corners, partInsideOutline(painter, tile),
                    fadeColour(style->colour, style->hatch));
    }
    for (int i = 0; i < 4; i++) {
        corners[i] = (Vec2){floor(corners[i].x + 0.5001), floor(corners[i].y + 0.5001)};
    }
    for (int side = 0; side < STRAIGHT_DIRECTIONS; side++) {
        Vec2 way = subtractVec(corners[(side + 1) % 4], corners[side]);
        double length = vecLength(way);
        if (length > 0 && !contains(painter, addPoints(tile, DIRECTIONS[side]))) {
            Vec2 along = scaleVec(way, 1 / length);
            drawSide(painter, tile, side,
                     &(TileEdge){corners[side], along, {-along.y, along.x}, length});
        }
    }
}

Box tilesOnScreen(const DrawContext *draw, const View *view)
{
    const Map *map = draw->stage.shown->map;
    return visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 0);
}

void drawRegion(const DrawContext *draw, const View *view, const Route *candidates,
                const TileRegion *region)
{
    RegionPainter painter = startRegion(draw, view, region);
    Box screen = tilesOnScreen(draw, view);
    for (int i = 0; i < candidates->count; i++) {
        if (boxContains(screen, candidates->items[i]) && contains(&painter, candidates->items[i])) {
            drawRegionTile(&painter, candidates->items[i]);
        }
    }
}

void drawRegionInBox(const DrawContext *draw, const View *view, Box box, const TileRegion *region)
{
    RegionPainter painter = startRegion(draw, view, region);
    Box screen = tilesOnScreen(draw, view);
    for (int y = maxInt(box.from.y, screen.from.y); y <= minInt(box.to.y, screen.to.y); y++) {
        for (int x = maxInt(box.from.x, screen.from.x); x <= minInt(box.to.x, screen.to.x); x++) {
            if (contains(&painter, (Point){x, y})) {
                drawRegionTile(&painter, (Point){x, y});
            }
        }
    }
}

static bool isInSet(const DrawContext *draw, Point tile, const void *detail)
{
    (void)draw;
    return hasTile(detail, tile);
}

void drawTileSet(const DrawContext *draw, const View *view, const TileSet *tiles, RegionStyle style)
{
    drawRegion(draw, view, &tiles->list, &(TileRegion){isInSet, tiles, style});
}
