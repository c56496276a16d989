#include "screens/io/mod_preview.h"

#include "base/hash.h"

enum { WIDEST_PREVIEW = 1024 };

/* In halves, because one large linear step would look jagged. Frees `surface`. */
static SDL_Surface *shrinkToPreview(SDL_Surface *surface)
{
    while (surface && maxInt(surface->w, surface->h) > WIDEST_PREVIEW) {
        SDL_Surface *half = SDL_CreateRGBSurfaceWithFormat(
            0, (surface->w + 1) / 2, (surface->h + 1) / 2, 32, SDL_PIXELFORMAT_RGBA32);
        if (half) {
            SDL_SoftStretchLinear(surface, NULL, half, NULL);
        }
        SDL_FreeSurface(surface);
        surface = half;
    }
    return surface;
}

void previewMod(ModPreview *preview, const char *program, const Mod *mod, SDL_Renderer *renderer)
{
    const char *picture = mod->info.picture;
    uint64_t signature = hashText(hashText(mod->fingerprint, mod->path), picture ? picture : "");
    if (preview->signature == signature) {
        return;
    }
    clearModPreview(preview);
    preview->signature = signature;
    preview->atlas.renderer = renderer;
    Diagnostics ignored = {0};
    Files files;
    if (openFiles(&files, program, NULL, &ignored) && addMod(&files, mod->path, &ignored)) {
        preview->contents = countModContents(&files, 1);
        SDL_Surface *surface =
            picture ? shrinkToPreview(loadImage(&files, picture, &ignored)) : NULL;
        if (surface) {
            SDL_Rect all = {0, 0, surface->w, surface->h};
            preview->picture = addImage(&preview->atlas, pixelsOf(surface, all), FILTER_SMOOTH);
        }
        SDL_FreeSurface(surface);
    }
    closeFiles(&files);
    freeDiagnostics(&ignored);
}

void clearModPreview(ModPreview *preview)
{
    clearAtlas(&preview->atlas);
    *preview = (ModPreview){0};
}
