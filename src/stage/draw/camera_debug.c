/* The camera's own boxes and numbers, drawn over the map. */
#include "base/number.h"
#include "camera/bounds.h"
#include "camera/zones.h"
#include "engine/tile_layer.h"
#include "stage/draw/overlays.h"

static void drawCaption(const DrawContext *draw, Vec2 pixel, Colour colour, const char *text)
{
    Engine *engine = draw->engine;
    TextStyle style = {FONT_BOLD, 13, colour};
    Vec2 at = scaleVec(pixel, 1 / engine->pointScale);
    engine->canvas.scale = engine->pointScale;
    drawOutlinedText(&engine->fonts, style,
                     (Vec2){at.x + 6 + textWidth(&engine->fonts, style, text) / 2, at.y + 12},
                     text);
    engine->canvas.scale = 1;
}

/* `view` is NULL for a box that is already in pixels. */
static void drawBox(const DrawContext *draw, const View *view, Rect box, Colour colour,
                    const char *name)
{
    const View screen = {.turn = {1, 0}, .scale = 1};
    Vec2 corners[4];
    screenCorners(view ? view : &screen, box, corners);
    outlineQuad(&draw->engine->canvas, corners, 2 * draw->engine->pointScale, colour);
    drawCaption(draw, corners[0], colour, phraseIn(&draw->engine->strings, "debug", name));
}

static void drawRegions(const DrawContext *draw, const View *view, const Region *regions, int count,
                        Colour colour, const char *name)
{
    for (int i = 0; i < count; i++) {
        for (int box = 0; box < regions[i].boxes.count; box++) {
            drawBox(draw, view, insetRect(boxRect(regions[i].boxes.items[box]), 4), colour, name);
        }
    }
}

void drawCameraDebug(const DrawContext *draw, const View *view)
{
    const Camera *camera = draw->stage.camera;
    const Palette *colours = paletteOf(draw->engine);
    const CameraScript *script = camera->script;
    Rect free = camera->viewport.free;
    double inner = 1 - 2 * camera->settings.margin;

    drawRegions(draw, view, script->rooms.items, script->rooms.count, colours->wizards, "room");
    drawRegions(draw, view, script->zones.items, script->zones.count, colours->good, "zone");
    if (camera->settings.options.bounded) {
        drawBox(draw, view, cameraBounds(camera), colours->bad, "bounds");
        drawBox(draw, view, focusLimits(camera->shot, &camera->viewport, cameraBounds(camera)),
                colours->warning, "limits");
    }
    drawBox(draw, NULL, rectAround(rectCentre(free), free.w * inner, free.h * inner), colours->dim,
            "margin");
    drawBox(draw, NULL, deadZone(camera), colours->accent, "dead_zone");

    Vec2 target = focusOf(cameraTarget(camera), &camera->viewport);
    drawBox(draw, NULL, rectAround(worldToScreen(view, target), 8, 8), colours->text, "target");
    Line numbers =
        formatLine("%.0f, %.0f   x%s   %.0f\xc2\xb0", camera->shot.centre.x, camera->shot.centre.y,
                   formatFixed(camera->shot.zoom, 2).text, camera->shot.angle);
    drawCaption(draw, (Vec2){free.x + 8, free.y}, colours->text, numbers.text);
}
