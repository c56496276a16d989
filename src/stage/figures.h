/* Whatever stands on the map: units, objects and props. They stay upright however the view turns.
 */
#pragma once

#include "stage/scenery.h"

/* Pools and the like, and the lights and shadows under figures. */
void drawFootings(Stage *stage, const Scenery *scenery, const View *view, double between);
/* From the back of the screen to the front. */
void drawFigures(Stage *stage, const View *view, double between);
/* badges.c: health bars and status icons. */
void drawBadges(Stage *stage, const View *view, double between);

/* Where it is in the world, `between` of the way from the last tick to this one. */
Vec2 drawnPlace(Stage *stage, EntityId id, double between);
/* What the viewer believes it is; NULL if it is hidden, or too far off screen to draw. */
const EntityType *typeInView(Stage *stage, const View *view, EntityId id);

/* A frame whose bottom stands on the bottom of a tile centred at `world`. */
void drawStanding(Canvas *canvas, const View *view, const Sheet *sheet, const Image *frame,
                  Vec2 world, bool mirrored, Colour tint, Blend blend);
/* `progress` runs from 0 to 1 along the pose's row, and then round again. */
const Image *poseFrame(const Sheet *sheet, Pose pose, double progress);
