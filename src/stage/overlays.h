/* What is drawn on the map to explain it. */
#pragma once

#include "stage/stage.h"

/* overlays.c: on the ground, under the figures. Ranges, threats, strikes, routes, the AI's heat
 * map. */
void drawGroundOverlays(Stage *stage, const View *view);

/* markers.c: over the figures. Aim, pushes, chances, and where enemies were seen or heard. */
void drawMarkers(Stage *stage, const View *view);

/* camera_debug.c: the dead zone, target, bounds, zones and rooms. */
void drawCameraDebug(Stage *stage, const View *view);

/* A shape `size` tiles wide, upright, at a place in the world. */
void drawShapeAt(Stage *stage, const View *view, const char *sprite, Vec2 world, double size,
                 Colour colour);
/* Dots that march from one place in the world to another. */
void drawDottedLine(Stage *stage, const View *view, Vec2 from, Vec2 to, Colour colour);
