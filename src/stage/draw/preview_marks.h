/* Draws the player's ranges and preview on the ground, under the figures. */
#pragma once

#include "stage/draw/scenery.h"

/* These two need a preview that is shown. */
void drawRanges(const DrawContext *draw, const View *view);
/* The route, the line of the aim, the areas hit, and where units and terrain would end up. */
void drawPreviewOnGround(const DrawContext *draw, const Scenery *scenery, const View *view);

/* The tiles on which the unit's overwatch would fire. */
void drawWatchedArea(const DrawContext *draw, const View *view, const Battle *battle,
                     const Entity *unit, double opacity);
