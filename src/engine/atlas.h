/* A texture atlas: images packed into a few large textures, so that a frame needs few draw
 * calls. The atlas owns the textures, and an Image is valid until clearAtlas(). If the renderer
 * refuses a texture, the image is marked `failed` and draws nothing. */
#pragma once

#include <SDL.h>

#include "base/allocation.h"
#include "base/colour.h"
#include "base/diagnostics.h"
#include "base/geometry.h"

enum { MAX_MIP_LEVELS = 5 };

/* A rectangle of one texture. */
typedef struct AtlasRegion {
    SDL_Texture *texture;
    SDL_FRect uv;
    SDL_FPoint white; /* a white texel in the same texture; 0 if it has none */
} AtlasRegion;

/* One picture, with copies at half size, quarter size and so on, since SDL has no mipmaps. */
typedef struct Image {
    Vec2 size;        /* in pixels */
    Rect visiblePart; /* the part that is not transparent, as shares of the size */
    AtlasRegion levels[MAX_MIP_LEVELS]; /* unused if it is packed; see regionOf() */
    struct PackedImage *packed;         /* from addPackedImage(), or else NULL */
    int levelCount;                     /* 0 if it is wholly transparent */
    int halvings; /* of the first level, if the picture was too large for a texture */
    bool opaque;
    bool failed; /* the renderer gave it no texture, so it is transparent */
} Image;

/* Borrowed RGBA pixels. */
typedef struct Pixels {
    const Colour *first;
    int width, height;
    int pitch; /* in pixels */
} Pixels;

typedef enum Filter {
    FILTER_SMOOTH, /* painted art, drawn at any size */
    FILTER_CRISP,  /* pixel art: enlarged without blurring */
    FILTER_NONE    /* drawn only at its own size */
} Filter;

typedef struct Atlas {
    SDL_Renderer *renderer;
    int longestSide; /* of a picture, if less than the renderer allows; otherwise 0 */
    ARRAY(struct AtlasPage) pages;
    ARRAY(struct PackedImage *) packed;
    struct ZSTD_CCtx_s *compressor; /* NULL until it is needed */
    unsigned frame;                 /* counted by trimAtlas() */
    bool grown; /* it has taken more memory since trimAtlas() last found nothing to drop */
} Atlas;

/* A picture that is too large is halved until it fits, and is still drawn at its own size. */
Image addImage(Atlas *atlas, Pixels pixels, Filter filter);
/* The same for painted art that may never be drawn, or only at one size. It is kept compressed, and
 * each level takes room in a texture only once it is used. The atlas must not be moved after this.
 */
Image addPackedImage(Atlas *atlas, Pixels pixels);
/* True if regionOf() can give that level flipped from left to right. */
bool canMirror(const Image *image, int level);
/* Where that level is, until the next trimAtlas(). Its texture is NULL if the renderer refused it.
 * For a packed image, the pointer itself stays the same. */
const AtlasRegion *regionOf(const Image *image, int level, bool mirrored);
/* Unpacks the first level of `larger` if `image` is being drawn, so that changing from one to the
 * other will not hold up a frame. Returns how many pixels that took. */
int unpackReplacement(const Image *image, const Image *larger);
/* Call between frames. It destroys textures of packed images that are hardly drawn any more, and
 * returns true if there were any. The images stay valid. */
bool trimAtlas(Atlas *atlas);
/* Reports an image that addImage() has just marked as failed, with SDL's last error. */
void warnTextureFailed(const char *path, Diagnostics *diagnostics);
/* The same, but a packed image is reported later, when it is first refused a texture. So the path
 * and the diagnostics must last for as long as the image is drawn. */
void reportRefusedTextures(const Image *image, const char *path, Diagnostics *diagnostics);
/* Destroys the textures, which invalidates every image in it. The atlas can be used again. */
void clearAtlas(Atlas *atlas);
/* The surface must be SDL_PIXELFORMAT_RGBA32. */
Pixels pixelsOf(const SDL_Surface *surface, SDL_Rect part);

/* An empty texture that takes packed colours. NULL on failure. */
SDL_Texture *createTexture(SDL_Renderer *renderer, int width, int height, bool crisp);
/* An opaque texture to draw into and to copy pixel for pixel. NULL on failure. */
SDL_Texture *createTargetTexture(SDL_Renderer *renderer, int width, int height);

static inline Uint32 packColour(Colour colour)
{
    return (Uint32)colour.a << 24 | (Uint32)colour.r << 16 | (Uint32)colour.g << 8 | colour.b;
}
