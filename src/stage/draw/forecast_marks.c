#include "stage/draw/forecast_marks.h"

#include "stage/cards/describe.h"
#include "stage/draw/arrows.h"
#include "stage/draw/figures.h"
#include "stage/draw/tile_regions.h"

void drawNewGround(const DrawContext *draw, const Scenery *scenery, const View *view,
                   const Forecast *forecast, Colour colour)
{
    Box screen = tilesOnScreen(draw, view);
    TileSet *changed = &draw->cache->tiles;
    changed->list.count = 0;
    for (int i = 0; i < forecast->ground.count; i++) {
        const GroundForecast *ground = &forecast->ground.items[i];
        ARRAY_PUSH(&changed->list, ground->at);
        if (boxContains(screen, ground->at)) {
            drawTerrainSample(scenery, view, ground->terrain, ground->at, fadeColour(WHITE, 0.55));
        }
    }
    sortTileSet(changed);
    drawTileSet(draw, view, changed, (RegionStyle){colour, .inset = 2, .dashed = true});
}

void drawArrivals(const DrawContext *draw, const View *view, const Forecast *forecast)
{
    for (int i = 0; i < forecast->arrivals.count; i++) {
        const Spawn *spawn = &forecast->arrivals.items[i];
        if (!isOnlyScenery(spawn->type)) {
            drawFaintFigure(draw, view, spawn->type, spawn->at);
        }
    }
}

void drawDisplacement(const DrawContext *draw, const View *view, const EntityType *type, Point from,
                      Point to, Colour colour)
{
    if (samePoint(from, to)) {
        return;
    }
    int size = sizeOf(type);
    double gap = distanceBetween(from, to) > size ? 0.45 * size : 0.25;
    drawFaintFigure(draw, view, type, to);
    drawArrow(draw, view,
              &(Arrow){footprintCentre(from, size), footprintCentre(to, size), colour,
                       .thickness = 5, .startGap = gap, .endGap = gap - 0.1});
}
