/* The map as layers of tiles, chosen from the terrain and the theme as they are drawn. Walls are
 * worked out for the way that the view is facing, so their faces always look towards the player. */
#pragma once

#include "stage/draw/draw_context.h"

/* What scenery is drawn from. It needs no battle, so a bare map can be drawn too. */
typedef struct Scenery {
    const Map *map;
    const Theme *theme;
    const Battle *battle; /* with `viewer`, says what is explored; NULL for all of it */
    Side viewer;
    Art *art;
    const char *glow;
    double seconds;
} Scenery;

void drawGround(const Scenery *scenery, const View *view);
/* Torches, and terrain that glows. */
void drawSceneryLights(const Scenery *scenery, const View *view);
/* A number that is fixed for the tile, for choosing among variants. */
unsigned tileNoise(Point tile, unsigned salt);
/* A soft light, `size` tiles wide. */
void drawGlow(const Scenery *scenery, const View *view, Vec2 screen, double size, Colour colour);
