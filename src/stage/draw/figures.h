/* Draws what stands on the map: units, objects and props. They stay upright however the view
 * rotates. */
#pragma once

#include "stage/draw/scenery.h"

/* Flat entities such as pools, and the lights and shadows under figures. */
void drawUnderFigures(const DrawContext *draw, const Scenery *scenery, const View *view,
                      double between);
/* From the back of the screen to the front. */
void drawFigures(const DrawContext *draw, const View *view, double between);
/* health_bars.c: health bars and status icons. */
void drawHealthBars(const DrawContext *draw, const View *view, double between);

/* Where it is in the world, `between` of the way from the last tick to this one. */
Vec2 drawnPlace(const DrawContext *draw, EntityId id, double between);
/* What the viewer believes it is; NULL if it is hidden, or too far off screen to draw. */
const EntityType *typeInView(const DrawContext *draw, const View *view, EntityId id);

/* A frame whose bottom stands on the bottom of a tile centred at `world`. */
void drawUpright(Canvas *canvas, const View *view, const Sheet *sheet, const Image *frame,
                 Vec2 world, bool mirrored, Colour tint, Blend blend);
/* `progress` runs from 0 to 1 along the pose's row, and then round again. */
const Image *poseFrame(const Sheet *sheet, Pose pose, double progress);
