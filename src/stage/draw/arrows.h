/* Arrows, arcs and dotted lines between places in the world, and small shapes at them. */
#pragma once

#include "stage/draw/draw_context.h"

typedef struct Arrow {
    Vec2 from, to; /* in the world */
    Colour colour;
    double thickness;        /* in world pixels */
    double startGap, endGap; /* in tiles, to leave the figures at its ends clear */
    double bend; /* 0 if it is straight; 1 for the usual arc, and below 0 for the other way */
    bool dashed, headless;
    bool continues; /* it is drawn over the end of the same arrow, so its shaft has no dark rim */
} Arrow;

void drawArrow(const DrawContext *draw, const View *view, const Arrow *arrow);
/* The place on screen that is `share` of the way along its whole length. */
Vec2 pointOnArrow(const View *view, const Arrow *arrow, double share);

/* A moving dotted line. */
void drawDottedLine(const DrawContext *draw, const View *view, Vec2 from, Vec2 to, Colour colour);
/* A shape `size` tiles wide, upright. */
void drawShapeAt(const DrawContext *draw, const View *view, const char *sprite, Vec2 world,
                 double size, Colour colour);
