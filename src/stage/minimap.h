/* The whole map at a pixel a tile, with dots for units and the outline of the view. */
#pragma once

#include "camera/view.h"
#include "engine/atlas.h"

typedef struct Stage Stage;

/* All zeroes is ready for use. */
typedef struct Minimap {
    Rect box; /* in pixels */
    SDL_Texture *texture;
    int explored, viewer; /* when it was last painted */
} Minimap;

void freeMinimap(Minimap *minimap);
/* From the world to the minimap's box, turned as the camera is. */
View minimapView(const Stage *stage);
void drawMinimap(Stage *stage, const View *camera);
/* The same picture through any view, for when tiles are too small for their art. */
void drawPlainMap(Stage *stage, const View *view);
