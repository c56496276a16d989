/* Draws the fog. A tile whose eight neighbours are as dark as itself is one flat quad. Any other
 * is drawn as four quarters with shaded corners, which makes the edges soft. */
#include "engine/tile_layer.h"
#include "stage/draw/overlays.h"

/* Where tiles meet, the shade is their average; but beside the unexplored it is full, so that
 * nothing of it shows. Beyond the map there is nothing to hide. */
static double blendAround(double around[3][3], int fromX, int toX, int fromY, int toY)
{
    double sum = 0;
    for (int y = fromY; y <= toY; y++) {
        for (int x = fromX; x <= toX; x++) {
            if (around[y][x] == 1) {
                return 1;
            }
            sum += around[y][x];
        }
    }
    return sum / ((toX - fromX + 1) * (toY - fromY + 1));
}

/* Even tiles and the edges between them are drawn apart, which makes one batch of each. */
static void drawFogTile(const DrawContext *draw, const View *view, Point tile, bool edges)
{
    Canvas *canvas = &draw->engine->canvas;
    Colour colour = draw->stage.scenario->theme->background;
    double own = darknessAt(&draw->stage, tile);
    double around[3][3];
    bool even = true;
    for (int i = 0; i < 9; i++) {
        Point next = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        around[i / 3][i % 3] = own == 1 || !insideMap(draw->stage.shown->map, next)
                                   ? own
                                   : darknessAt(&draw->stage, next);
        even &= around[i / 3][i % 3] == own;
    }
    Vec2 corners[4];
    if (even && !edges) {
        screenCorners(view, tileRect(tile), corners);
        if (own == 1 || own == REMEMBERED_DARKNESS) {
            fillLargeQuad(canvas, corners, fadeColour(colour, own));
        } else {
            fillQuad(canvas, corners, fadeColour(colour, own));
        }
    }
    for (int quarter = 0; quarter < 4 && edges && !even; quarter++) {
        Colour shades[4];
        for (int i = 0; i < 4; i++) {
            Vec2 node = rectCorner((Rect){quarter % 2, quarter > 1, 1, 1}, i);
            int x = (int)node.x;
            int y = (int)node.y;
            shades[i] = fadeColour(colour, blendAround(around, minInt(x, 1), maxInt(x, 1),
                                                       minInt(y, 1), maxInt(y, 1)));
        }
        const double half = TILE_SIZE / 2.0;
        screenCorners(view,
                      (Rect){(2 * tile.x + quarter % 2) * half, (2 * tile.y + (quarter > 1)) * half,
                             half, half},
                      corners);
        fillGradientQuad(canvas, corners, shades);
    }
}

void drawFog(const DrawContext *draw, const View *view)
{
    const Map *map = draw->stage.shown->map;
    Box cells =
        visibleCells(view, (Vec2){TILE_SIZE, TILE_SIZE}, (Point){map->width, map->height}, 0);
    for (int pass = 0; pass < 2 && hasFog(&draw->stage); pass++) {
        for (int y = cells.from.y; y <= cells.to.y; y++) {
            for (int x = cells.from.x; x <= cells.to.x; x++) {
                drawFogTile(draw, view, (Point){x, y}, pass == 1);
            }
        }
    }
}
