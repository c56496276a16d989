#include "screens/io/thumbnail.h"

enum { THUMBNAIL_WIDTH = 256, THUMBNAIL_HEIGHT = 144 };

/* Scales `part` of `large` into a new surface, and frees `large`. */
static SDL_Surface *shrink(SDL_Surface *large, const SDL_Rect *part, int width, int height)
{
    SDL_Surface *small =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (large && small) {
        SDL_SoftStretchLinear(large, part, small, NULL);
    }
    SDL_FreeSurface(large);
    return small;
}

/* Draws the battle and takes the centre of the area that the HUD leaves free. It shrinks in two
 * steps, because one large linear step would look jagged. */
static SDL_Surface *drawThumbnail(Stage *stage)
{
    Canvas *canvas = &stage->engine->canvas;
    beginFrame(canvas, stage->scenario->theme->background);
    drawStage(stage, 1);
    flushCanvas(canvas);
    Rect free = stage->camera.viewport.free;
    double scale = fmin(free.w / THUMBNAIL_WIDTH, free.h / THUMBNAIL_HEIGHT) * 0.8;
    Rect part = rectAround(rectCentre(free), THUMBNAIL_WIDTH * scale, THUMBNAIL_HEIGHT * scale);
    SDL_Surface *picture = shrink(captureCanvas(canvas),
                                  &(SDL_Rect){(int)part.x, (int)part.y, (int)part.w, (int)part.h},
                                  2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT);
    return shrink(picture, NULL, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
}

bool mayHaveThumbnail(const Setup *setup)
{
    int people = 0;
    for (Side side = 0; side < MAX_SIDES; side++) {
        people += setup->controllers[side] == CONTROLLER_HUMAN;
    }
    return people < 2;
}

void writeThumbnail(Stage *stage, const char *path)
{
    Diagnostics ignored = {0};
    SDL_Surface *picture = mayHaveThumbnail(&stage->match.setup) ? drawThumbnail(stage) : NULL;
    if (!picture || !savePng(picture, path, &ignored)) {
        remove(path);
    }
    SDL_FreeSurface(picture);
    freeDiagnostics(&ignored);
}
