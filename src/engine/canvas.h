/* 2D drawing. Every shape becomes quads with corners on whole pixels, which are sent to SDL in
 * batches. Coordinates are multiplied by `scale`: the interface draws in points, and the map in
 * pixels. The canvas owns its atlas, and borrows the renderer. */
#pragma once

#include "engine/atlas.h"

typedef enum Blend { BLEND_NORMAL, BLEND_ADD } Blend;

/* A shape as it goes to SDL, in pixels. */
typedef struct Quad {
    SDL_Vertex corners[4];
    AtlasRegion region; /* all zeroes for a plain fill */
    SDL_BlendMode mode;
    /* Stands for the pixels that the quad shows, if they can change or move; otherwise 0. */
    uint64_t content;
} Quad;

typedef ARRAY(Quad) QuadList;

typedef struct Canvas {
    SDL_Renderer *renderer;
    Atlas atlas;
    Vec2 size; /* in pixels */
    double scale;
    QuadList *recording;  /* if it is set, quads are added to it and are not drawn */
    bool keepsQuadsWhole; /* those that are far larger than the canvas are otherwise cropped */
    bool isSoftware;
    int generation; /* goes up when images are freed or textures lose their pixels */

    /* Clearing waits for the first flush, so that what covers the whole frame can call it off. */
    bool needsClear;
    Colour background;

    /* The current batch */
    ARRAY(SDL_Vertex) vertices;
    ARRAY(int) indices;
    SDL_Texture *texture;
    SDL_FPoint white; /* in that texture */
    SDL_BlendMode mode;

    /* Generated images, cached in the atlas */
    ARRAY(struct RoundedCorners) corners; /* of rounded boxes, by size */
    ARRAY(struct Gradient) gradients;     /* likewise, by colours */
    ARRAY(struct Swatch) swatches;
    ARRAY(struct Disc) discs;
    Image hatch; /* all zeroes until it is needed */

    int quads, batches; /* in this frame */
} Canvas;

void initCanvas(Canvas *canvas, SDL_Renderer *renderer);
/* Frees its buffers and its atlas, which invalidates every image in it. The canvas can be used
 * again. */
void clearCanvas(Canvas *canvas);

void beginFrame(Canvas *canvas, Colour background);
/* Sends the current batch to SDL. Call it before presenting, or before using the renderer
 * directly. */
void flushCanvas(Canvas *canvas);
/* Draws only inside the box until it is called with NULL. */
void clipCanvas(Canvas *canvas, const Rect *box);
/* What has been drawn, as RGBA32; NULL on failure. The caller frees it. */
SDL_Surface *captureCanvas(Canvas *canvas);

/* What every shape below comes down to. */
void submitQuad(Canvas *canvas, const Quad *quad);
/* Corners go clockwise from the image's own top left. */
void drawQuad(Canvas *canvas, const Image *image, const Vec2 corners[4], Colour tint, Blend blend);
void drawImage(Canvas *canvas, const Image *image, Rect box, Colour tint, Blend blend);
/* As large as fits, without stretching. */
void drawFitted(Canvas *canvas, const Image *image, Rect box, Colour tint);
/* Rotated about the centre of the box. `turn` is the unit vector of the angle. */
void drawRotated(Canvas *canvas, const Image *image, Rect box, Vec2 turn, Colour tint, Blend blend);
/* Interpolates between a colour for each corner. */
void fillGradientQuad(Canvas *canvas, const Vec2 corners[4], const Colour colours[4]);
void fillQuad(Canvas *canvas, const Vec2 corners[4], Colour colour);
/* The same for a large area in a colour that does not change from frame to frame. It draws a
 * cached texture of that colour, which the software renderer blends three times as fast as a
 * fill. */
void fillLargeQuad(Canvas *canvas, const Vec2 corners[4], Colour colour);
void fillRect(Canvas *canvas, Rect box, Colour colour);
void drawLine(Canvas *canvas, Vec2 from, Vec2 to, double thickness, Colour colour);
void outlineQuad(Canvas *canvas, const Vec2 corners[4], double thickness, Colour colour);

/* rounded.c: smooth at any scale. The fill shades from `top` to `bottom`. */
void fillRounded(Canvas *canvas, Rect box, double radius, Colour top, Colour bottom);
void outlineRounded(Canvas *canvas, Rect box, double radius, double thickness, Colour colour);
/* One rounded corner of an outline, in pixels. It lies between `corner` and the two unit vectors
 * along the edges that leave it. */
void outlineCorner(Canvas *canvas, Vec2 corner, Vec2 across, Vec2 down, int radius, int thickness,
                   Colour colour);

/* strokes.c: in pixels, so `scale` must be 1. Discs and lines are placed to a quarter of a pixel,
 * have smooth edges, and are at most 48 pixels thick. */
void fillDisc(Canvas *canvas, Vec2 centre, double diameter, Colour colour);
/* With round ends. */
void drawSmoothLine(Canvas *canvas, Vec2 from, Vec2 to, double thickness, Colour colour);
/* Diagonal stripes, which continue from one square to the next. `part` is how much of the square is
 * filled, as shares of its size. */
void fillHatched(Canvas *canvas, const Vec2 corners[4], Rect part, Colour colour);
