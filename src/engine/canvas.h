/* Drawing. Everything becomes quads with corners on whole pixels, and is sent to SDL in batches.
 * Coordinates are multiplied by `scale`: the interface draws in points, and the map in pixels. */
#pragma once

#include "engine/atlas.h"

typedef enum Blend { BLEND_NORMAL, BLEND_ADD } Blend;

typedef struct Canvas {
    SDL_Renderer *renderer;
    Atlas atlas;
    Vec2 size; /* in pixels */
    double scale;

    ARRAY(SDL_Vertex) vertices;
    ARRAY(int) indices;
    SDL_Texture *texture;
    SDL_FPoint white; /* in that texture */
    SDL_BlendMode mode;
    ARRAY(struct Corners) corners; /* of rounded boxes, by size */

    ARRAY(struct Swatch) swatches;

    int quads, batches; /* in this frame */
} Canvas;

void initCanvas(Canvas *canvas, SDL_Renderer *renderer);
/* Ends every image that was added to its atlas. The canvas can be used again. */
void clearCanvas(Canvas *canvas);

void beginFrame(Canvas *canvas, Colour background);
void flushCanvas(Canvas *canvas);
/* Draws only inside the box until it is called with NULL. */
void clipCanvas(Canvas *canvas, const Rect *box);
/* What has been drawn, as RGBA32; NULL on failure. The caller frees it. */
SDL_Surface *captureCanvas(Canvas *canvas);

/* Corners go clockwise from the image's own top left. */
void drawQuad(Canvas *canvas, const Image *image, const Vec2 corners[4], Colour tint, Blend blend);
void drawImage(Canvas *canvas, const Image *image, Rect box, Colour tint, Blend blend);
/* As large as fits, without stretching. */
void drawFitted(Canvas *canvas, const Image *image, Rect box, Colour tint);
void drawTurned(Canvas *canvas, const Image *image, Rect box, Vec2 turn, Colour tint, Blend blend);
void shadeQuad(Canvas *canvas, const Vec2 corners[4], const Colour colours[4]);
void fillQuad(Canvas *canvas, const Vec2 corners[4], Colour colour);
/* The same for a large area in a colour that does not change from frame to frame. The software
 * renderer blends a picture of it three times as fast as it blends a fill. */
void washQuad(Canvas *canvas, const Vec2 corners[4], Colour colour);
void fillRect(Canvas *canvas, Rect box, Colour colour);
void drawLine(Canvas *canvas, Vec2 from, Vec2 to, double thickness, Colour colour);
void outlineQuad(Canvas *canvas, const Vec2 corners[4], double thickness, Colour colour);

/* rounded.c: smooth at any scale. The fill shades from `top` to `bottom`. */
void fillRounded(Canvas *canvas, Rect box, double radius, Colour top, Colour bottom);
void outlineRounded(Canvas *canvas, Rect box, double radius, double thickness, Colour colour);
