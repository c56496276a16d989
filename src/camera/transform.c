#include "camera/transform.h"

View makeView(Shot shot, const Viewport *viewport)
{
    View view = {.size = viewport->size,
                 .turn = unitVec(shot.angle),
                 .scale = shot.zoom * viewport->density,
                 .facing = ((int)lround(shot.angle / 90) % 4 + 4) % 4};
    view.origin = subtractVec(scaleVec(view.size, 0.5), worldToScreen(&view, shot.centre));
    return view;
}

View snapView(View view)
{
    view.origin = (Vec2){round(view.origin.x), round(view.origin.y)};
    return view;
}

Rect visibleWorld(const View *view)
{
    Rect screen = {0, 0, view->size.x, view->size.y};
    Rect world = rectAround(screenToWorld(view, rectCorner(screen, 0)), 0, 0);
    for (int corner = 1; corner < 4; corner++) {
        world = growRectTo(world, screenToWorld(view, rectCorner(screen, corner)));
    }
    return world;
}

/* From the middle of the window to `screen`, in the world. */
static Vec2 worldOffset(Shot shot, const Viewport *viewport, Vec2 screen)
{
    Vec2 offset = subtractVec(screen, scaleVec(viewport->size, 0.5));
    return scaleVec(rotateVec(offset, -shot.angle), 1 / (shot.zoom * viewport->density));
}

Vec2 centreFor(Shot shot, const Viewport *viewport, Vec2 world, Vec2 screen)
{
    return subtractVec(world, worldOffset(shot, viewport, screen));
}

Vec2 focusOf(Shot shot, const Viewport *viewport)
{
    return addVec(shot.centre, worldOffset(shot, viewport, rectCentre(viewport->free)));
}

double blendZoom(double from, double to, double share)
{
    return share >= 1 ? to : from * pow(to / from, share);
}

Shot blendShots(Shot from, Shot to, double share)
{
    if (share >= 1) {
        return to;
    }
    return (Shot){.centre = lerpVec(from.centre, to.centre, share),
                  .zoom = blendZoom(from.zoom, to.zoom, share),
                  .angle = from.angle + remainder(to.angle - from.angle, 360) * share};
}
