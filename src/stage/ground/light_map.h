/* The light on the ground near the view: the theme's ambient light, which is darker in corners, and
 * pools around torches, glowing things and the theme's own spots. It is worked out only from the
 * battle on display, in which an unexplored tile counts as wall, so it reveals nothing. A LightMap
 * owns its arrays, and all zeroes is empty. */
#pragma once

#include "engine/layers/light_layer.h"
#include "stage/state/stage_view.h"

/* No light reaches further, in tiles. */
enum { LIGHT_REACH = 5 };

typedef struct Light {
    Point tile;    /* an open one, from which walls cast shadows */
    Vec2 at;       /* in tiles */
    double radius; /* likewise */
    Colour colour; /* its opacity is its strength */
} Light;

typedef ARRAY(Light) Lights;

typedef struct LightMap {
    LightGrid grid;
    Box tiles;            /* that the grid covers */
    int revision, facing; /* of the stage and the view, when the lights were last gathered */
    uint64_t hash;        /* of all that the grid was made from */

    Lights lights;
    ARRAY(struct LitTile) shades; /* scratch, for each tile and a margin */
    ARRAY(Gain) sums;             /* scratch, for each point of the grid */
} LightMap;

/* Adds the torches that hang in those tiles. */
typedef struct TorchFinder {
    void (*find)(const void *context, Box tiles, Lights *lights);
    const void *context;
} TorchFinder;

/* Brings the grid up to date for the view. It does little unless the lights or walls have changed,
 * or the view has left the tiles that it covers. */
void updateLightMap(LightMap *map, const StageView *stage, const View *view, TorchFinder torches);
void freeLightMap(LightMap *map);
