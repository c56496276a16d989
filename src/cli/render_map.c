#include "cli/render_map.h"

#include "cli/options.h"
#include "content/maps/scenario.h"
#include "data/files/image_size.h"
#include "engine/art.h"
#include "engine/tile_art.h"

/* For the usual orders of bytes, SDL has quicker blends that divide by 256 and not by 255. */
#define ALPHA_FIRST SDL_PIXELFORMAT_ARGB32

/* Rows of 32-bit pixels have no padding. */
static size_t byteCount(const SDL_Surface *surface)
{
    return (size_t)surface->h * (size_t)surface->pitch;
}

/* Both have their colours multiplied by their alpha, as blending onto nothing leaves them. SDL
 * rounds down at every blend, which shows after a few translucent layers; this does not. */
static void layOver(SDL_Surface *picture, const SDL_Surface *layer)
{
    Uint8 *below = picture->pixels;
    const Uint8 *above = layer->pixels;
    for (size_t at = 0; at < byteCount(picture); at += sizeof(Colour)) {
        int clearness = 255 - above[at];
        for (size_t i = at; i < at + sizeof(Colour) && clearness < 255; i++) {
            below[i] = (Uint8)(above[i] + (below[i] * clearness + 127) / 255);
        }
    }
}

static void divideByAlpha(SDL_Surface *picture)
{
    Uint8 *bytes = picture->pixels;
    for (size_t at = 0; at < byteCount(picture); at += sizeof(Colour)) {
        int alpha = bytes[at];
        for (size_t i = at + 1; i < at + sizeof(Colour) && alpha > 0 && alpha < 255; i++) {
            bytes[i] = (Uint8)minInt(255, (bytes[i] * 255 + alpha / 2) / alpha);
        }
    }
}

static void paintLayers(const TileArt *art, SDL_Renderer *renderer, const SDL_Surface *target,
                        SDL_Surface *picture, Diagnostics *diagnostics)
{
    Canvas canvas;
    initCanvas(&canvas, renderer);
    TileArtPainter *painter = createTileArtPainter(art, &canvas, diagnostics);
    for (int i = 0; i < art->layers.count; i++) {
        beginFrame(&canvas, (Colour){0});
        drawLayerAtOwnSize(painter, &art->layers.items[i]);
        flushCanvas(&canvas);
        SDL_RenderFlush(renderer);
        layOver(picture, target);
    }
    destroyTileArtPainter(painter);
    clearCanvas(&canvas);
    divideByAlpha(picture);
}

static void paintAndSave(const TileArt *art, const char *output, Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, (int)art->frame.w, (int)art->frame.h, 32, ALPHA_FIRST);
    SDL_Surface *target = picture ? SDL_DuplicateSurface(picture) : NULL;
    SDL_Renderer *renderer = target ? SDL_CreateSoftwareRenderer(target) : NULL;
    if (renderer) {
        paintLayers(art, renderer, target, picture, diagnostics);
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(target);
    if (diagnostics->errors == errorsBefore) {
        savePng(renderer ? picture : NULL, output, diagnostics);
    }
    SDL_FreeSurface(picture);
}

int renderTiledMap(const Content *content, const char *map, const char *output,
                   Diagnostics *diagnostics)
{
    int errorsBefore = diagnostics->errors;
    Arena arena = {0};
    const TileArt *art = loadTileArt(content, map, &arena, diagnostics);
    if (art && (art->frame.w > LARGEST_IMAGE || art->frame.h > LARGEST_IMAGE)) {
        reportFileError(diagnostics, map, "its picture would be %.0fx%.0f, past the limit of %dx%d",
                        art->frame.w, art->frame.h, LARGEST_IMAGE, LARGEST_IMAGE);
    } else if (art) {
        paintAndSave(art, output, diagnostics);
    }
    freeArena(&arena);
    return diagnostics->errors == errorsBefore ? EXIT_DONE : EXIT_FAILED;
}
