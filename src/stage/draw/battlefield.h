/* Draws whole frames, calling the rest of this folder in order from the ground up. */
#pragma once

#include "stage/draw/draw_context.h"

/* The map, everything on it and the HUD. `between` is how far the frame is from the last tick to
 * the next. */
void drawBattlefield(const DrawContext *draw, double between);
/* One frame of a map as it starts, with no fog and no HUD. It needs no stage and no window. */
void drawWholeMap(Engine *engine, Scenario *scenario, const View *view);
/* The same as part of a frame, for a view that has no HUD, player or fog. Draw what goes over it,
 * and then call endTopLayer() on the cache's picture. */
void drawMapAndFigures(const DrawContext *draw, const View *view, double between);
