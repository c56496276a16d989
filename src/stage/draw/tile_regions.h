/* Draws a set of tiles on the ground as one shape, with a rounded outline. */
#pragma once

#include "stage/draw/draw_context.h"
#include "stage/state/tile_set.h"

/* Hatching and dashes let the player tell regions apart without relying on colour. */
typedef struct RegionStyle {
    Colour colour;
    double fill, hatch; /* opacities */
    double inset;       /* of the outline, in world pixels, so two regions can share an edge */
    double thickness;   /* of the outline, in world pixels; 0 for the usual */
    bool dashed;
} RegionStyle;

typedef struct TileRegion {
    bool (*contains)(const DrawContext *draw, Point tile, const void *detail);
    const void *detail;
    RegionStyle style;
} TileRegion;

/* These two draw those of the given tiles that the region contains. */
void drawRegion(const DrawContext *draw, const View *view, const Route *candidates,
                const TileRegion *region);
void drawRegionInBox(const DrawContext *draw, const View *view, Box box, const TileRegion *region);
void drawTileSet(const DrawContext *draw, const View *view, const TileSet *tiles,
                 RegionStyle style);

Box tilesOnScreen(const DrawContext *draw, const View *view);
