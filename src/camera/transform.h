/* The transform between world pixels and window pixels.
 *
 * - A Shot is a camera position: centre, zoom and angle.
 * - A Viewport is the window. Its "free area" is the part that the HUD does not cover, and the
 *   camera centres things in that, not in the window.
 * - A View is the transform for one shot in one viewport. */
#pragma once

#include "base/geometry.h"
#include "camera/camera_settings.h"

/* A camera position. */
typedef struct Shot {
    Vec2 centre; /* the world point in the middle of the window */
    double zoom;
    double angle; /* degrees by which the world appears turned clockwise */
} Shot;

/* The window, in pixels. */
typedef struct Viewport {
    Vec2 size;
    Rect free;      /* what the HUD leaves clear */
    double density; /* pixels to a point */
} Viewport;

typedef struct View {
    Vec2 size;
    Vec2 origin;  /* where the world's origin is on screen */
    Vec2 turn;    /* the unit vector of the angle */
    double scale; /* window pixels to a world pixel */
    int facing;   /* the nearest number of quarter turns, 0 to 3 */
} View;

View makeView(Shot shot, const Viewport *viewport);
/* With the origin on a whole pixel, panning changes no rounding: tiles keep their sizes, and a
 * unit keeps its place on its tile. */
View snapView(View view);

/* The smallest upright box, in the world, that holds all that is on screen. */
Rect visibleWorld(const View *view);
/* The centre that puts `world` at `screen`, at the shot's zoom and angle. */
Vec2 centreFor(Shot shot, const Viewport *viewport, Vec2 world, Vec2 screen);
/* The world point in the middle of the free area. */
Vec2 focusOf(Shot shot, const Viewport *viewport);
/* Interpolates geometrically, so that the zoom appears to change at a steady rate. Exact at both
 * ends. */
double blendZoom(double from, double to, double share);
Shot blendShots(Shot from, Shot to, double share);

static inline Vec2 worldToScreen(const View *view, Vec2 world)
{
    return addVec(view->origin, scaleVec(rotateVecBy(world, view->turn), view->scale));
}

static inline Vec2 screenToWorld(const View *view, Vec2 screen)
{
    Vec2 turned = scaleVec(subtractVec(screen, view->origin), 1 / view->scale);
    return rotateVecBy(turned, (Vec2){view->turn.x, -view->turn.y});
}

static inline Vec2 tileCentre(Point tile)
{
    return (Vec2){(tile.x + 0.5) * TILE_SIZE, (tile.y + 0.5) * TILE_SIZE};
}

static inline Rect tileRect(Point tile)
{
    return rectAround(tileCentre(tile), TILE_SIZE, TILE_SIZE);
}

static inline Point tileAt(Vec2 world)
{
    return (Point){(int)floor(world.x / TILE_SIZE), (int)floor(world.y / TILE_SIZE)};
}

/* The step on the map that looks like DIRECTIONS[direction] on screen. */
static inline Point mapDirection(int facing, int direction)
{
    return DIRECTIONS[direction / 4 * 4 + (direction + 4 - facing) % 4];
}
