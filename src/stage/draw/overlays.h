/* What is drawn on the map besides scenery and figures. */
#pragma once

#include "stage/draw/scenery.h"

/* overlays.c: on the ground, under the figures. Ranges, threats, auras, delayed casts, terrain
 * that will change, routes and the AI's heat map. */
void drawGroundOverlays(const DrawContext *draw, const Scenery *scenery, const View *view);

/* markers.c: over the figures. Aim, pushes, chances, and where enemies were seen or heard. */
void drawMarkers(const DrawContext *draw, const View *view);

/* fog_overlay.c */
void drawFog(const DrawContext *draw, const View *view);

/* draw_particles.c: lights go under the fog and the figures, and the rest go over them. */
void drawLightParticles(const Particles *particles, Engine *engine, const View *view);
void drawParticles(const Particles *particles, Engine *engine, const View *view);
void drawFloatingTexts(const Particles *particles, Engine *engine, const View *view);

/* camera_debug.c: the dead zone, target, bounds, zones and rooms. */
void drawCameraDebug(const DrawContext *draw, const View *view);

/* A shape `size` tiles wide, upright, at a place in the world. */
void drawShapeAt(const DrawContext *draw, const View *view, const char *sprite, Vec2 world,
                 double size, Colour colour);
/* A moving dotted line between two places in the world. */
void drawDottedLine(const DrawContext *draw, const View *view, Vec2 from, Vec2 to, Colour colour);
