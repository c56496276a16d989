/* Boxes with rounded corners. The four corner images are generated at the pixel size at which
 * they are drawn, so they are smooth on any display, and are cached in the atlas. The rest is
 * plain rectangles: a gradient is a stack of flat bands, since the software renderer is slow at
 * shaded triangles. It also blends a copy three times as fast as a fill, so the bands of a panel
 * are copied from a cached image of their colours. */
#include "base/point.h"
#include "engine/canvas.h"

/* A gradient's image has a stripe for its top colour, each band and its bottom colour. */
enum { MAX_BANDS = 16, STRIPE_WIDTH = 256, STRIPE_HEIGHT = 6, MAX_GRADIENTS = 12 };

/* A box that is fainter than this is probably fading, and its colours are not worth keeping. */
enum { PANEL_OPACITY = 0xf0 };

typedef struct Gradient {
    Colour top, bottom;
    int bands;
    AtlasRegion stripes; /* no texture if it is not cached */
} Gradient;

typedef struct RoundedCorners {
    int radius, thickness;
    Image images[4];
} RoundedCorners;

static const RoundedCorners *cornersOf(Canvas *canvas, int radius, int thickness)
{
    for (int i = 0; i < canvas->corners.count; i++) {
        const RoundedCorners *known = &canvas->corners.items[i];
        if (known->radius == radius && known->thickness == thickness) {
            return known;
        }
    }
    int size = 2 * radius;
    Colour *ring = allocate((size_t)size * (size_t)size, sizeof *ring);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            double depth = radius - vecLength((Vec2){x + 0.5 - radius, y + 0.5 - radius});
            double hole = thickness < radius ? clamp(depth - thickness + 0.5, 0, 1) : 0;
            ring[y * size + x] = fadeColour(WHITE, clamp(depth + 0.5, 0, 1) - hole);
        }
    }
    RoundedCorners corners = {.radius = radius, .thickness = thickness};
    for (int i = 0; i < 4; i++) {
        Vec2 at = rectCorner((Rect){0, 0, radius, radius}, i);
        Pixels quarter = {ring + (int)at.y * size + (int)at.x, radius, radius, size};
        corners.images[i] = addImage(&canvas->atlas, quarter, FILTER_NONE);
    }
    free(ring);
    ARRAY_PUSH(&canvas->corners, corners);
    return &canvas->corners.items[canvas->corners.count - 1];
}

/* A box in whole pixels. The canvas's scale is 1 between beginRounded() and endRounded(), and
 * `scale` is the value to restore. */
typedef struct RoundedBox {
    Rect box;
    int radius;
    double scale;
} RoundedBox;

static RoundedBox beginRounded(Canvas *canvas, Rect box, double radius)
{
    Rect exact = scaleRect(box, canvas->scale);
    RoundedBox rounded = {.box = {round(exact.x), round(exact.y), round(exact.w), round(exact.h)},
                          .scale = canvas->scale};
    rounded.radius =
        (int)fmax(0, fmin(round(radius * canvas->scale), fmin(rounded.box.w, rounded.box.h) / 2));
    canvas->scale = 1;
    return rounded;
}

static void endRounded(Canvas *canvas, const RoundedBox *rounded, int thickness, Colour top,
                       Colour bottom)
{
    int radius = rounded->radius;
    Rect places = {rounded->box.x, rounded->box.y, rounded->box.w - radius,
                   rounded->box.h - radius};
    for (int i = 0; i < 4 && radius > 0; i++) {
        Vec2 at = rectCorner(places, i);
        drawImage(canvas, &cornersOf(canvas, radius, minInt(thickness, radius))->images[i],
                  (Rect){at.x, at.y, radius, radius}, i < 2 ? top : bottom, BLEND_NORMAL);
    }
    canvas->scale = rounded->scale;
}

static Colour stripeColour(const Gradient *gradient, int stripe)
{
    return mixColours(gradient->top, gradient->bottom, (stripe - 0.5) / gradient->bands);
}

static AtlasRegion makeStripes(Canvas *canvas, const Gradient *gradient)
{
    int height = (gradient->bands + 2) * STRIPE_HEIGHT;
    Colour *pixels = allocate((size_t)height * STRIPE_WIDTH, sizeof *pixels);
    for (int i = 0; i < height * STRIPE_WIDTH; i++) {
        pixels[i] = stripeColour(gradient, i / (STRIPE_WIDTH * STRIPE_HEIGHT));
    }
    Image image =
        addImage(&canvas->atlas, (Pixels){pixels, STRIPE_WIDTH, height, STRIPE_WIDTH}, FILTER_NONE);
    free(pixels);
    return image.levels[0];
}

static Gradient gradientOf(Canvas *canvas, Colour top, Colour bottom)
{
    for (int i = 0; i < canvas->gradients.count; i++) {
        const Gradient *known = &canvas->gradients.items[i];
        if (packColour(known->top) == packColour(top) &&
            packColour(known->bottom) == packColour(bottom)) {
            return *known;
        }
    }
    Gradient gradient = {top, bottom, .bands = clampInt(abs(top.g - bottom.g), 1, MAX_BANDS)};
    if (gradient.bands > 1 && minInt(top.a, bottom.a) >= PANEL_OPACITY &&
        canvas->gradients.count < MAX_GRADIENTS) {
        gradient.stripes = makeStripes(canvas, &gradient);
        ARRAY_PUSH(&canvas->gradients, gradient);
    }
    return gradient;
}

/* `box` is in whole pixels, and no larger than a stripe. */
static void copyStripe(Canvas *canvas, const Gradient *gradient, int stripe, Rect box)
{
    SDL_FRect uv = gradient->stripes.uv;
    Vec2 texel = {uv.w / STRIPE_WIDTH, (double)uv.h / ((gradient->bands + 2) * STRIPE_HEIGHT)};
    Rect part = {uv.x, uv.y + stripe * STRIPE_HEIGHT * texel.y, box.w * texel.x, box.h * texel.y};
    Quad quad = {.region = gradient->stripes, .mode = SDL_BLENDMODE_BLEND};
    for (int i = 0; i < 4; i++) {
        Vec2 at = rectCorner(box, i);
        Vec2 from = rectCorner(part, i);
        quad.corners[i] = (SDL_Vertex){
            {(float)at.x, (float)at.y}, {255, 255, 255, 255}, {(float)from.x, (float)from.y}};
    }
    submitQuad(canvas, &quad);
}

static void fillBand(Canvas *canvas, const Gradient *gradient, int stripe, Rect box)
{
    if (!gradient->stripes.texture) {
        fillRect(canvas, box, stripeColour(gradient, stripe));
        return;
    }
    for (int y = 0; y < box.h; y += STRIPE_HEIGHT) {
        for (int x = 0; x < box.w; x += STRIPE_WIDTH) {
            copyStripe(canvas, gradient, stripe,
                       (Rect){box.x + x, box.y + y, fmin(STRIPE_WIDTH, box.w - x),
                              fmin(STRIPE_HEIGHT, box.h - y)});
        }
    }
}

void fillRounded(Canvas *canvas, Rect box, double radius, Colour top, Colour bottom)
{
    RoundedBox rounded = beginRounded(canvas, box, radius);
    Rect b = rounded.box;
    int r = rounded.radius;
    Gradient gradient = gradientOf(canvas, top, bottom);
    fillBand(canvas, &gradient, 0, (Rect){b.x + r, b.y, b.w - 2 * r, r});
    fillBand(canvas, &gradient, gradient.bands + 1, (Rect){b.x + r, b.y + b.h - r, b.w - 2 * r, r});
    double height = (b.h - 2 * r) / gradient.bands;
    for (int i = 0; i < gradient.bands && height > 0; i++) {
        double from = round(i * height);
        fillBand(canvas, &gradient, i + 1,
                 (Rect){b.x, b.y + r + from, b.w, round((i + 1) * height) - from});
    }
    endRounded(canvas, &rounded, r, top, bottom);
}

void outlineRounded(Canvas *canvas, Rect box, double radius, double thickness, Colour colour)
{
    int t = maxInt(1, (int)lround(thickness * canvas->scale));
    RoundedBox rounded = beginRounded(canvas, box, radius);
    Rect b = rounded.box;
    int r = rounded.radius;
    fillRect(canvas, (Rect){b.x + r, b.y, b.w - 2 * r, t}, colour);
    fillRect(canvas, (Rect){b.x + r, b.y + b.h - t, b.w - 2 * r, t}, colour);
    fillRect(canvas, (Rect){b.x, b.y + r, t, b.h - 2 * r}, colour);
    fillRect(canvas, (Rect){b.x + b.w - t, b.y + r, t, b.h - 2 * r}, colour);
    endRounded(canvas, &rounded, t, colour, colour);
}

void outlineCorner(Canvas *canvas, Vec2 corner, Vec2 across, Vec2 down, int radius, int thickness,
                   Colour colour)
{
    Vec2 right = addVec(corner, scaleVec(across, radius));
    Vec2 corners[] = {corner, right, addVec(right, scaleVec(down, radius)),
                      addVec(corner, scaleVec(down, radius))};
    drawQuad(canvas, &cornersOf(canvas, radius, minInt(thickness, radius))->images[0], corners,
             colour, BLEND_NORMAL);
}
