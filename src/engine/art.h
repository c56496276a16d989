/* The sprite cache. A sprite is loaded into the canvas's atlas when it is first asked for, and
 * stays valid until clearArt(). One that cannot be loaded is reported and drawn as transparent.
 *
 * NAME@2x.png, beside NAME.png and twice its size, is a "close-up": a sharper copy that is not
 * loaded until the camera zooms in far enough to need it. During play they are loaded one by one in
 * the background, and the usual sheet is drawn meanwhile. */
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
    const char *joined, *block;  /* as in its Sprite, unless they are from under a mod's image */
    const struct Sheet *closeUp; /* NULL until it is asked for; itself while there is none */
} Sheet;

typedef enum Detail {
    DETAIL_NORMAL,
    DETAIL_CLOSE_IF_LOADED,
    DETAIL_CLOSE_WHEN_READY, /* the same, and has continueCloseUps() load it */
    DETAIL_CLOSE             /* waits for it */
} Detail;

typedef struct Art {
    const Content *content;
    Detail detail; /* which sheets sheetOf() gives */
    Canvas *canvas;
    Diagnostics *diagnostics;
    Table sheets;
    Names loaded; /* the names of those that could be read */
    ImageBudget budget;
    ARRAY(const char *) wanted;  /* the sprites whose close-ups are still to come, in order */
    struct CloseUpLoad *loading; /* the first of those, once it has begun; or NULL */
    Arena arena;
} Art;

/* Frees every sheet. The cache can be used again. */
void clearArt(Art *art);

/* `name` is a sprite's id or an image file. One that is NULL, or that cannot be loaded or is
 * past the budget (which is reported once), gives a transparent sheet. So does one that a browser
 * is still downloading. */
const Sheet *sheetOf(Art *art, const char *name);
/* Call in each frame. It does a few milliseconds of work on the close-ups that are wanted. */
void continueCloseUps(Art *art);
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
