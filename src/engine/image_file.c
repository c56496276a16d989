/* SDL_image does the decoding. When built on libpng and libjpeg, it describes three kinds of
 * file wrongly, and those are corrected here:
 *
 * - A grey PNG with a transparent colour comes as bytes of grey and alpha, labelled RGB565.
 * - A 16-bit RGB PNG keeps the high byte of each sample, but the low bytes of its transparent
 *   colour.
 * - A CMYK JPEG comes as its four inks, labelled as colour and alpha. */
#include "engine/image_file.h"

#include <SDL_image.h>

#include "base/colour.h"
#include "data/files/image_size.h"
#include "data/store.h"

enum { PNG_FIRST_CHUNK = 8, PNG_CHUNK_OVERHEAD = 12, PNG_BIT_DEPTH = 24, PNG_COLOUR_TYPE = 25 };
enum { PNG_TYPE_RGB = 2 };

static Uint8 *rowOf(const SDL_Surface *surface, int y)
{
    return (Uint8 *)surface->pixels + y * surface->pitch;
}

static SDL_Surface *expandGreyAndAlpha(const SDL_Surface *grey)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, grey->w, grey->h, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; surface && y < grey->h; y++) {
        const Uint8 *from = rowOf(grey, y);
        Colour *to = (Colour *)rowOf(surface, y);
        for (int x = 0; x < grey->w; x++, from += 2) {
            to[x] = (Colour){from[0], from[0], from[0], from[1]};
        }
    }
    return surface;
}

/* CMYK files store 255 for no ink, so each channel is a product. */
static SDL_Surface *convertCmyk(const SDL_Surface *cmyk)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, cmyk->w, cmyk->h, 32, SDL_PIXELFORMAT_RGBA32);
    for (int y = 0; surface && y < cmyk->h; y++) {
        const Uint8 *ink = rowOf(cmyk, y);
        Colour *to = (Colour *)rowOf(surface, y);
        for (int x = 0; x < cmyk->w; x++, ink += 4) {
            to[x] = (Colour){(Uint8)(ink[0] * ink[3] / 255), (Uint8)(ink[1] * ink[3] / 255),
                             (Uint8)(ink[2] * ink[3] / 255), 255};
        }
    }
    return surface;
}

static void correctDeepColourKey(SDL_Surface *surface, Bytes png)
{
    const Uint8 *data = (const Uint8 *)png.data;
    if (!SDL_HasColorKey(surface) || data[PNG_BIT_DEPTH] != 16 ||
        data[PNG_COLOUR_TYPE] != PNG_TYPE_RGB) {
        return;
    }
    for (uint64_t at = PNG_FIRST_CHUNK; at + PNG_CHUNK_OVERHEAD + 6 <= png.size;) {
        const Uint8 *chunk = data + at;
        if (memcmp(chunk + 4, "tRNS", 4) == 0) {
            SDL_SetColorKey(surface, SDL_TRUE,
                            SDL_MapRGB(surface->format, chunk[8], chunk[10], chunk[12]));
            return;
        }
        Uint32 length;
        memcpy(&length, chunk, sizeof length);
        at += PNG_CHUNK_OVERHEAD + (uint64_t)SDL_SwapBE32(length);
    }
}

/* Takes ownership of the surface. One that is RGBA32 already is returned without a copy. */
static SDL_Surface *convertToRgba(SDL_Surface *loaded, bool isPng)
{
    int bytesPerPixel = loaded->format->BytesPerPixel;
    bool isCmyk = !isPng && bytesPerPixel == 4;
    if (!isCmyk && loaded->format->format == SDL_PIXELFORMAT_RGBA32) {
        return loaded;
    }
    SDL_Surface *surface = isCmyk ? convertCmyk(loaded)
                           : bytesPerPixel == 2
                               ? expandGreyAndAlpha(loaded)
                               : SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGBA32, 0);
    SDL_FreeSurface(loaded);
    return surface;
}

/* Names the decoder, since IMG_Load_RW() might pick a format whose size has not been checked. */
static SDL_Surface *decodePngOrJpeg(Bytes bytes)
{
    SDL_RWops *stream = SDL_RWFromConstMem(bytes.data, (int)bytes.size);
    if (!stream) {
        return NULL;
    }
    bool isPng = IMG_isPNG(stream);
    SDL_Surface *loaded = isPng ? IMG_LoadPNG_RW(stream) : IMG_LoadJPG_RW(stream);
    SDL_RWclose(stream);
    if (loaded && isPng) {
        correctDeepColourKey(loaded, bytes);
    }
    return loaded ? convertToRgba(loaded, isPng) : NULL;
}

SDL_Surface *decodeImage(Bytes bytes, const char *path, Diagnostics *diagnostics)
{
    Point size = imageSize(bytes);
    if (!isImageSizeAllowed(size)) {
        reportFileError(diagnostics, path, "expected a PNG or JPEG image within the limit of %dx%d",
                        LARGEST_IMAGE, LARGEST_IMAGE);
        return NULL;
    }
    SDL_Surface *surface = decodePngOrJpeg(bytes);
    if (surface && (surface->w != size.x || surface->h != size.y)) {
        SDL_SetError("its headers disagree about its size");
        SDL_FreeSurface(surface);
        surface = NULL;
    }
    if (!surface) {
        reportFileError(diagnostics, path, "cannot read the image: %s", SDL_GetError());
    }
    return surface;
}

SDL_Surface *loadImage(const Files *files, const char *name, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Bytes bytes;
    SDL_Surface *surface = NULL;
    if (readAsset(files, name, &arena, &bytes, diagnostics)) {
        surface =
            decodeImage(bytes, shownPath(files, findFile(files, name), name, &arena), diagnostics);
    }
    freeArena(&arena);
    return surface;
}

bool savePng(SDL_Surface *surface, const char *path, Diagnostics *diagnostics)
{
    /* Encoded in memory, because SDL_image does not notice a write that fails. */
    size_t room = surface ? (size_t)surface->h * ((size_t)surface->pitch + 64) * 9 / 8 + 4096 : 1;
    char *encoded = allocate(room, 1);
    SDL_RWops *stream = SDL_RWFromMem(encoded, (int)room);
    bool saved = surface && IMG_SavePNG_RW(surface, stream, 0) == 0;
    if (saved) {
        saved = replaceFile(path, (Bytes){encoded, (size_t)SDL_RWtell(stream)}, false, diagnostics);
    } else {
        reportFileError(diagnostics, path, "cannot make the picture: %s", SDL_GetError());
    }
    SDL_RWclose(stream);
    free(encoded);
    return saved;
}
