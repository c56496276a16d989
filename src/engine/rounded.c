/* Boxes with rounded corners. The four corner images are generated at the pixel size at which
 * they are drawn, so they are smooth on any display, and are cached in the atlas. The rest is
 * plain rectangles. */
#include "base/point.h"
#include "engine/canvas.h"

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

void fillRounded(Canvas *canvas, Rect box, double radius, Colour top, Colour bottom)
{
    RoundedBox rounded = beginRounded(canvas, box, radius);
    Rect b = rounded.box;
    int r = rounded.radius;
    fillRect(canvas, (Rect){b.x + r, b.y, b.w - 2 * r, r}, top);
    fillRect(canvas, (Rect){b.x + r, b.y + b.h - r, b.w - 2 * r, r}, bottom);
    /* Flat bands and not shaded triangles, which the software renderer is slow at. */
    int bands = clampInt(abs(top.g - bottom.g), 1, 16);
    double height = (b.h - 2 * r) / bands;
    for (int i = 0; i < bands && height > 0; i++) {
        fillRect(canvas, (Rect){b.x, b.y + r + i * height, b.w, height},
                 mixColours(top, bottom, (i + 0.5) / bands));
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
