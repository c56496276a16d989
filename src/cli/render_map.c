/* Draws each layer alone with SDL's software renderer, and blends it onto the picture here. The
 * picture has premultiplied alpha until the last layer is done. */
#include "cli/render_map.h"

#include "cli/options.h"
#include "content/maps/scenario.h"
#include "data/files/image_size.h"
#include "engine/art.h"
#include "engine/tile_art_painter.h"

/* For the common pixel formats, SDL uses faster blends that divide by 256 instead of 255. This
 * format gets the exact ones. */
#define ALPHA_FIRST SDL_PIXELFORMAT_ARGB32

/* Rows of 32-bit pixels have no padding. */
static size_t byteCount(const SDL_Surface *surface)
{
    return (size_t)surface->h * (size_t)surface->pitch;
}

/* Blends `layer` over `picture`. Both have premultiplied alpha, which is what blending onto
 * transparency produces. SDL rounds down at every blend, which becomes visible after a few
 * translucent layers, so this rounds to nearest. */
static void blendLayer(SDL_Surface *picture, const SDL_Surface *layer)
{
    Uint8 *below = picture->pixels;
    const Uint8 *above = layer->pixels;
    for (size_t at = 0; at < byteCount(picture); at += sizeof(Colour)) {
        int transparency = 255 - above[at];
        for (size_t i = at; i < at + sizeof(Colour) && transparency < 255; i++) {
            below[i] = (Uint8)(above[i] + (below[i] * transparency + 127) / 255);
        }
    }
}

static void unpremultiply(SDL_Surface *picture)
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
        blendLayer(picture, target);
    }
    destroyTileArtPainter(painter);
    clearCanvas(&canvas);
    unpremultiply(picture);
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
