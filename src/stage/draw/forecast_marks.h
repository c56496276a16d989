/* Draws the parts of a forecast that previews and intents have in common. */
#pragma once

#include "stage/draw/scenery.h"

/* The terrain that will change, faintly and in a dashed outline. */
void drawNewGround(const DrawContext *draw, const Scenery *scenery, const View *view,
                   const Forecast *forecast, Colour colour);
/* Faint figures for what will be brought onto the map. */
void drawArrivals(const DrawContext *draw, const View *view, const Forecast *forecast);
/* An arrow to a faint figure where a push, a slide or a teleport ends. */
void drawDisplacement(const DrawContext *draw, const View *view, const EntityType *type, Point from,
                      Point to, Colour colour);
