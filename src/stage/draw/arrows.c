/* An arrow is a quadratic curve on screen, drawn as short straight pieces. A solid one is drawn
 * twice, first wider and dark, so that it stands out on any ground. */
#include "stage/draw/arrows.h"

/* In world pixels. */
enum { PIECE_LENGTH = 6, DOT_SPACING = 16, DOT_SIZE = 6 };

/* The usual arc's middle is this share of its length from the straight line, within limits in
 * tiles. */
#define ARC_BEND 0.17
#define LOWEST_ARC 0.36
#define HIGHEST_ARC 1.6

typedef struct Bezier {
    Vec2 from, control, to;
} Bezier;

/* An arrow on screen. `first` and `last` are the shares of the curve between which its shaft is
 * drawn. */
typedef struct Stroke {
    Bezier curve;
    double first, last;
    int pieces;
    bool dashed;
    double headLength; /* in pixels; 0 for none */
} Stroke;

static Bezier curveOf(const View *view, const Arrow *arrow)
{
    double tile = TILE_SIZE * view->scale;
    Vec2 from = worldToScreen(view, arrow->from);
    Vec2 to = worldToScreen(view, arrow->to);
    Vec2 way = subtractVec(to, from);
    double length = fmax(1, vecLength(way));
    double bend = arrow->bend * clamp(ARC_BEND * length, LOWEST_ARC * tile, HIGHEST_ARC * tile);
    /* Up the screen or, for an arc that runs straight up or down, to one side. */
    Vec2 side = way.x > 0.5 ? (Vec2){way.y, -way.x} : (Vec2){-way.y, way.x};
    return (Bezier){from, addVec(lerpVec(from, to, 0.5), scaleVec(side, 2 * bend / length)), to};
}

static Vec2 pointOnCurve(const Bezier *curve, double share)
{
    return lerpVec(lerpVec(curve->from, curve->control, share),
                   lerpVec(curve->control, curve->to, share), share);
}

Vec2 pointOnArrow(const View *view, const Arrow *arrow, double share)
{
    Bezier curve = curveOf(view, arrow);
    return pointOnCurve(&curve, share);
}

static void drawHead(Canvas *canvas, const Stroke *stroke, double edge, Colour colour)
{
    const Bezier *curve = &stroke->curve;
    Vec2 base = pointOnCurve(curve, stroke->last);
    Vec2 way = subtractVec(lerpVec(curve->control, curve->to, stroke->last),
                           lerpVec(curve->from, curve->control, stroke->last));
    way = scaleVec(way, stroke->headLength / vecLength(way));
    Vec2 side = scaleVec((Vec2){-way.y, way.x}, 0.5);
    Vec2 corners[] = {addVec(base, side), addVec(base, way), subtractVec(base, side), base};
    fillQuad(canvas, corners, colour);
    for (int i = 0; i < 3; i++) {
        drawSmoothLine(canvas, corners[i], corners[(i + 1) % 3], edge, colour);
    }
}

static void drawShaft(Canvas *canvas, const Stroke *stroke, double thickness, Colour colour)
{
    double step = (stroke->last - stroke->first) / stroke->pieces;
    for (int i = stroke->pieces - 1; i >= 0; i -= stroke->dashed ? 2 : 1) {
        double start = stroke->first + i * step;
        drawSmoothLine(canvas, pointOnCurve(&stroke->curve, start),
                       pointOnCurve(&stroke->curve, start + (stroke->dashed ? 0.75 : 1) * step),
                       thickness, colour);
    }
}

void drawArrow(const DrawContext *draw, const View *view, const Arrow *arrow)
{
    Canvas *canvas = &draw->engine->canvas;
    double scale = clamp(view->scale, 0.6 * draw->engine->mapScale, 1.5 * draw->engine->mapScale);
    double tile = TILE_SIZE * view->scale;
    double thickness = arrow->thickness * scale;
    Stroke stroke = {curveOf(view, arrow), .dashed = arrow->dashed};
    double length = vecDistance(stroke.curve.from, stroke.curve.to);
    double shown = length - (arrow->startGap + arrow->endGap) * tile;
    if (shown < 2) {
        return;
    }
    stroke.headLength = arrow->headless ? 0 : fmin(shown, 2 * thickness + 6 * scale);
    stroke.first = arrow->startGap * tile / length;
    stroke.last = stroke.first + (shown - stroke.headLength) / length;
    stroke.pieces = 1 + (int)(shown / (PIECE_LENGTH * scale));
    for (int pass = arrow->dashed || arrow->colour.a < 255 ? 1 : 0; pass < 2; pass++) {
        Colour colour = pass == 0 ? paletteOf(draw->engine)->ink : arrow->colour;
        double rim = pass == 0 ? 3 * scale : 0;
        if (pass == 1 || !arrow->continues) {
            drawShaft(canvas, &stroke, thickness + rim, colour);
        }
        if (stroke.headLength > 0) {
            drawHead(canvas, &stroke, 2 + rim, colour);
        }
    }
}

void drawDottedLine(const DrawContext *draw, const View *view, Vec2 from, Vec2 to, Colour colour)
{
    int dots = (int)lround(vecDistance(from, to) / DOT_SPACING);
    double march = draw->stage.camera->settings.options.reducedMotion
                       ? 0.5
                       : (double)(draw->stage.ticks % 30) / 30;
    for (int i = 0; i < dots; i++) {
        fillDisc(&draw->engine->canvas, worldToScreen(view, lerpVec(from, to, (i + march) / dots)),
                 fmax(2, DOT_SIZE * fmin(view->scale, 2 * draw->engine->mapScale)), colour);
    }
}

void drawShapeAt(const DrawContext *draw, const View *view, const char *sprite, Vec2 world,
                 double size, Colour colour)
{
    double pixels = size * TILE_SIZE * view->scale;
    drawFitted(&draw->engine->canvas, imageOf(&draw->engine->art, sprite),
               rectAround(worldToScreen(view, world), pixels, pixels), colour);
}
