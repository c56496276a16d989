/* Lines and curves with smooth edges, and hatching. SDL's triangles have hard edges and corners on
 * whole pixels, so a slanted line is drawn as a row of overlapping discs. A disc of each diameter
 * is generated at several offsets within a pixel, and cached in the atlas. */
#include <assert.h>

#include "base/point.h"
#include "engine/canvas.h"

enum { SUBPIXELS = 4, LARGEST_DISC = 48, HATCH_SIZE = 96, HATCH_STRIPES = 3 };

/* The share of a hatched area that its stripes cover, and the opacity between them. */
#define STRIPE_SHARE 0.18
#define HATCH_WASH 0.12

typedef struct Disc {
    int diameter;
    Image images[SUBPIXELS][SUBPIXELS]; /* by offset down and across; diameter + 1 pixels wide */
} Disc;

static Image makeDiscImage(Canvas *canvas, int diameter, Vec2 offset)
{
    Colour pixels[(LARGEST_DISC + 1) * (LARGEST_DISC + 1)];
    int size = diameter + 1;
    double radius = diameter / 2.0;
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Vec2 fromCentre = {x + 0.5 - radius - offset.x, y + 0.5 - radius - offset.y};
            pixels[y * size + x] = fadeColour(WHITE, radius - vecLength(fromCentre) + 0.5);
        }
    }
    return addImage(&canvas->atlas, (Pixels){pixels, size, size, size}, FILTER_NONE);
}

static const Disc *discOf(Canvas *canvas, int diameter)
{
    for (int i = 0; i < canvas->discs.count; i++) {
        if (canvas->discs.items[i].diameter == diameter) {
            return &canvas->discs.items[i];
        }
    }
    Disc disc = {.diameter = diameter};
    for (int y = 0; y < SUBPIXELS; y++) {
        for (int x = 0; x < SUBPIXELS; x++) {
            disc.images[y][x] =
                makeDiscImage(canvas, diameter, scaleVec((Vec2){x, y}, 1.0 / SUBPIXELS));
        }
    }
    ARRAY_PUSH(&canvas->discs, disc);
    return &canvas->discs.items[canvas->discs.count - 1];
}

static int wholePixels(double thickness)
{
    return clampInt((int)lround(thickness), 1, LARGEST_DISC);
}

void fillDisc(Canvas *canvas, Vec2 centre, double diameter, Colour colour)
{
    assert(canvas->scale == 1);
    int pixels = wholePixels(diameter);
    Vec2 steps = {round((centre.x - pixels / 2.0) * SUBPIXELS),
                  round((centre.y - pixels / 2.0) * SUBPIXELS)};
    Rect box = {floor(steps.x / SUBPIXELS), floor(steps.y / SUBPIXELS), pixels + 1, pixels + 1};
    if (rectsOverlap(box, (Rect){0, 0, canvas->size.x, canvas->size.y})) {
        const Disc *disc = discOf(canvas, pixels);
        drawImage(
            canvas,
            &disc->images[(int)(steps.y - box.y * SUBPIXELS)][(int)(steps.x - box.x * SUBPIXELS)],
            box, colour, BLEND_NORMAL);
    }
}

void drawSmoothLine(Canvas *canvas, Vec2 from, Vec2 to, double thickness, Colour colour)
{
    int pixels = wholePixels(thickness);
    double length = vecDistance(from, to);
    /* At this spacing, the edge is never more than a seventh of a pixel from straight. */
    int discs = (int)ceil(length / sqrt(pixels / 2.0));
    /* Each is fainter than the line, which several of them add up to. */
    double opacity = 1 - pow(1 - colour.a / 255.0, fmin(1, length / maxInt(discs, 1) / pixels));
    for (int i = 0; i < discs; i++) {
        fillDisc(canvas, lerpVec(from, to, (i + 0.5) / discs), pixels,
                 fadeColour(opaque(colour), opacity));
    }
}

static Image makeHatchImage(Canvas *canvas)
{
    const double period = (double)HATCH_SIZE / HATCH_STRIPES;
    Colour *pixels = allocate((size_t)HATCH_SIZE * HATCH_SIZE, sizeof *pixels);
    for (int y = 0; y < HATCH_SIZE; y++) {
        for (int x = 0; x < HATCH_SIZE; x++) {
            double fromStripe = fabs(fmod(x + y + 1, period) - period / 2);
            double coverage = (STRIPE_SHARE * period / 2 - fromStripe) / 2 + 0.5;
            pixels[y * HATCH_SIZE + x] = fadeColour(WHITE, fmax(HATCH_WASH, coverage));
        }
    }
    Image image = addImage(&canvas->atlas, (Pixels){pixels, HATCH_SIZE, HATCH_SIZE, HATCH_SIZE},
                           FILTER_SMOOTH);
    free(pixels);
    return image;
}

void fillHatched(Canvas *canvas, const Vec2 corners[4], Rect part, Colour colour)
{
    if (canvas->hatch.size.x == 0) {
        canvas->hatch = makeHatchImage(canvas);
    }
    Image cut = canvas->hatch;
    cut.visiblePart = part;
    for (int i = 0; i < cut.levelCount; i++) {
        SDL_FRect whole = cut.levels[i].uv;
        cut.levels[i].uv =
            (SDL_FRect){(float)(whole.x + part.x * whole.w), (float)(whole.y + part.y * whole.h),
                        (float)(part.w * whole.w), (float)(part.h * whole.h)};
    }
    drawQuad(canvas, &cut, corners, colour, BLEND_NORMAL);
}
