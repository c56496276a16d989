/* The whole map at a pixel a tile, with dots for units and the outline of the view. */
#pragma once

#include "stage/draw/draw_context.h"

void drawMinimap(const DrawContext *draw, const View *camera);
/* The same picture through any view, for when tiles are too small for their art. */
void drawPlainMap(const DrawContext *draw, const View *view);
