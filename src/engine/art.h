/* The sprite cache. A sprite is loaded into the canvas's atlas when it is first asked for, and
 * stays valid until clearArt(). One that cannot be loaded is reported and drawn as transparent.
 *
 * NAME@2x.png, beside NAME.png and twice its size, is a "close-up": a sharper copy that is not
 * loaded until the camera zooms in far enough to need it. */
#pragma once

#include "content/definitions/content.h"
#include "engine/canvas.h"
#include "engine/image_budget.h"
#include "engine/image_file.h"

typedef struct Sheet {
    const Image *frames; /* row by row */
    int columns, rows;
    Vec2 size; /* of a frame, in tiles */
    double fps;
    const struct Sheet *closeUp; /* NULL until it is looked for; itself if there is none */
} Sheet;

typedef enum Detail { DETAIL_NORMAL, DETAIL_CLOSE_IF_LOADED, DETAIL_CLOSE } Detail;

typedef struct Art {
    const Content *content;
    Detail detail; /* which sheets sheetOf() gives */
    Canvas *canvas;
    Diagnostics *diagnostics;
    Table sheets;
    Names loaded; /* the names of those that could be read */
    ImageBudget budget;
    Arena arena;
} Art;

/* Frees every sheet. The cache can be used again. */
void clearArt(Art *art);

/* `name` is a sprite's id or an image file. One that is NULL, or that cannot be loaded or is
 * past the budget (which is reported once), gives a transparent sheet. */
const Sheet *sheetOf(Art *art, const char *name);
/* Its first frame. */
const Image *imageOf(Art *art, const char *name);
/* Any index wraps round. */
const Image *frameOf(const Sheet *sheet, unsigned index);

/* Reports an image that cannot be read, or cut as the sprite says. Needs no display. */
void checkSprite(const Content *content, const char *name, Diagnostics *diagnostics);
/* The same, but it also decodes a mod's close-up, and counts both against the budget as the game
 * would. */
void checkSpriteAndCloseUp(const Content *content, const char *name, ImageBudget *budget,
                           Diagnostics *diagnostics);
