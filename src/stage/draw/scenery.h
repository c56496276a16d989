/* The map as layers of tiles, chosen from the terrain and the theme as they are drawn. Walls are
 * worked out for the way that the view is facing, so their faces always look towards the player. */
#pragma once

#include "stage/draw/draw_context.h"

/* What scenery is drawn from. */
typedef struct Scenery {
    const Battle *battle;
    const Theme *theme;
    /* For a map with its own art, or else NULL. The theme then draws only terrain that is new. */
    TileArtPainter *ownArt;
    Art *art;
    const char *glow;
    const Decals *decals; /* may be NULL */
    double seconds;
} Scenery;

/* Floor, walls, decals and patches of terrain. */
void drawGround(const Scenery *scenery, const View *view);
/* Multiplies what has been drawn by the light, and adds the glow of patches such as embers. `view`
 * is from beginCachedLayer(). */
void drawGroundLight(const DrawContext *draw, const Scenery *scenery, const View *view);
/* What flickers, and so is not kept with the ground: torches, and the glow of props such as fire.
 */
void drawFlames(const DrawContext *draw, const Scenery *scenery, const View *view);
/* True if the tile's terrain is known, and is drawn with the theme's art. */
bool isThemed(const Scenery *scenery, Point tile);
/* The terrain as it would look on that tile by itself, for previews. */
void drawTerrainSample(const Scenery *scenery, const View *view, const Terrain *terrain, Point tile,
                       Colour tint);
/* The frame that a tile shows now: a variant or, if the sheet is animated, a step of its loop. */
const Image *frameForTile(const Scenery *scenery, const Sheet *sheet, Point tile);
/* A number that is fixed for the tile, for choosing among variants. */
unsigned tileNoise(Point tile, unsigned salt);
/* A soft light, `size` tiles wide. */
void drawGlow(const Scenery *scenery, const View *view, Vec2 screen, double size, Colour colour);
