/* Multiplies what has been drawn by a grid of light that is fixed to the world. Light can darken a
 * colour to black or double it, so lit ground keeps its contrast. A LightLayer owns a texture, so
 * free it before the renderer. All zeroes is empty. */
#pragma once

#include "engine/layers/cached_layer.h"

/* A factor for each channel, where 1 changes nothing. */
typedef struct Gain {
    float r, g, b;
} Gain;

/* Light at the points of a square grid, and interpolated between them. Beyond it, nothing changes.
 */
typedef struct LightGrid {
    double spacing; /* in world pixels */
    Point first;    /* the top left point, in those steps from the world's origin */
    Point size;
    ARRAY(Uint32) points; /* row by row, from packGain() */
    int revision;         /* raise it whenever the rest changes */
} LightGrid;

typedef struct LightLayer {
    SDL_Texture *texture;
    Point textureSize;
    View view;    /* that the texture was filled for */
    int revision; /* likewise, of the grid */
    ARRAY(Uint32) texels;
    ARRAY(uint64_t) hashes; /* of each cell's texels; 0 where they change nothing */
} LightLayer;

/* No channel can be above 2, or more than 1 above the lowest. */
Uint32 packGain(Gain gain);
/* `view` is from beginCachedLayer(). Without a texture, it draws nothing. */
void drawLightLayer(LightLayer *layer, Canvas *canvas, const View *view, const LightGrid *grid);
/* It can be used again. */
void freeLightLayer(LightLayer *layer);
