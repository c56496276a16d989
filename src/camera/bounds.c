#include "camera/bounds.h"

/* The size in the world of a box, aligned with the map's axes, that fits in the free area. At a
 * multiple of 90 degrees it is the free area itself. */
static Vec2 freeSizeInWorld(Shot shot, const Viewport *viewport)
{
    Vec2 turn = unitVec(shot.angle);
    double c = fabs(turn.x);
    double s = fabs(turn.y);
    double width = viewport->free.w;
    double height = viewport->free.h;
    Vec2 box = {width * c * c + height * s * s, width * s * s + height * c * c};
    double fit = fmin(width / (box.x * c + box.y * s), height / (box.x * s + box.y * c));
    return scaleVec(box, fit / (shot.zoom * viewport->density));
}

Rect focusLimits(Shot shot, const Viewport *viewport, Rect area)
{
    Vec2 clear = freeSizeInWorld(shot, viewport);
    return rectAround(rectCentre(area), fmax(0, area.w - clear.x), fmax(0, area.h - clear.y));
}

Shot keepInBounds(Shot shot, const Viewport *viewport, Rect area)
{
    Vec2 focus = focusOf(shot, viewport);
    Vec2 excess = subtractVec(focus, clampToRect(focus, focusLimits(shot, viewport, area)));
    /* Rounding alone must not move a camera that is at rest. */
    if (vecLength(excess) > 1e-7) {
        shot.centre = subtractVec(shot.centre, excess);
    }
    return shot;
}

Shot fitShot(double angle, const Viewport *viewport, Rect area)
{
    Vec2 turn = unitVec(angle);
    double width = area.w * fabs(turn.x) + area.h * fabs(turn.y);
    double height = area.w * fabs(turn.y) + area.h * fabs(turn.x);
    Shot shot = {.angle = angle,
                 .zoom =
                     fmin(viewport->free.w / width, viewport->free.h / height) / viewport->density};
    shot.centre = centreFor(shot, viewport, rectCentre(area), rectCentre(viewport->free));
    return shot;
}
