/* Draws what stands on the map: units, objects and props. They stay upright however the view
 * rotates. */
#pragma once

#include "stage/draw/scenery.h"

/* Flat entities such as pools, and the lights and shadows under figures. */
void drawUnderFigures(const DrawContext *draw, const Scenery *scenery, const View *view,
                      double between);
/* From the back of the screen to the front. */
void drawFigures(const DrawContext *draw, const Scenery *scenery, const View *view, double between);
/* A see-through figure, for where something will be. */
void drawFaintFigure(const DrawContext *draw, const View *view, const EntityType *type, Point tile);

/* The part of the screen that a figure of that type covers, standing there. */
Rect figureBox(const DrawContext *draw, const View *view, const EntityType *type, Vec2 world);
/* Where it is in the world, `between` of the way from the last tick to this one. */
Vec2 drawnPlace(const DrawContext *draw, EntityId id, double between);
/* Its type; NULL if it is gone, hidden or too far off screen to draw. */
const EntityType *typeInView(const DrawContext *draw, const View *view, EntityId id);

/* A frame whose bottom stands on the bottom of a square `size` tiles across, centred at `world`.
 * Art that was made for one tile is enlarged to match. */
void drawUpright(Canvas *canvas, const View *view, const Sheet *sheet, const Image *frame,
                 Vec2 world, double size, bool mirrored, Colour tint, Blend blend);
/* How much a sheet is enlarged for something `size` tiles across: by `size`, or less if its figure
 * would then be wider than its tiles. */
double enlargementOf(const Sheet *sheet, double size);
/* `progress` runs from 0 to 1 along the pose's row, and then round again. */
const Image *poseFrame(const Sheet *sheet, Pose pose, double progress);
