/* Draws whole frames, calling the rest of this folder in order from the ground up. */
#pragma once

#include "stage/draw/draw_context.h"

/* The map, everything on it and the HUD. `between` is how far the frame is from the last tick to
 * the next. */
void drawBattlefield(const DrawContext *draw, double between);
/* One frame of a map as it starts, with no fog and no HUD. It needs no stage and no window. */
void drawWholeMap(Engine *engine, Scenario *scenario, const View *view);
