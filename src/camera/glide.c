/* planGlide() fixes a glide's duration from its distance on screen, up to `longestGlide`.
 * advanceGlide() then interpolates from the start to the target, along the style's curve. An
 * eased glide adds two terms:
 *
 * - The camera's initial velocity, which dies away, so that a glide can interrupt another
 *   smoothly.
 * - Pull-back: a glide of over half a screen zooms out in the middle, and back in.
 *
 * Both are zero at the end, and the last frame is the target itself. */
#include "camera/glide.h"

#include <assert.h>

static double glideTime(const CameraSettings *settings, GlideStyle style, double points)
{
    switch (style) {
    case GLIDE_FADE:
        return settings->fadeTime;
    case GLIDE_CUT:
        return settings->rest;
    case GLIDE_CONSTANT:
        return fmin(settings->longestGlide, fmax(TICK_SECONDS, points / settings->glideSpeed));
    default:
        return fmin(settings->longestGlide,
                    settings->shortestGlide + points / settings->glideSpeed);
    }
}

Glide planGlide(const CameraSettings *settings, GlideStyle style, const Viewport *viewport,
                GlideFrame now, Vec2 velocity, Shot to)
{
    assert(now.shot.zoom > 0 && to.zoom > 0);
    double points = vecDistance(now.shot.centre, to.centre) * fmin(now.shot.zoom, to.zoom);
    double screens = points * viewport->density / fmax(viewport->size.x, viewport->size.y);
    Glide glide = {.style = style, .from = now.shot, .zoomFactorFrom = now.zoomFactor};
    /* A change of zoom moves the window's edge over the map, so count it as that much panning. */
    double sweep = fabs(log(to.zoom / now.shot.zoom)) * viewport->size.x / viewport->density / 2;
    glide.seconds = fmax(1e-6, glideTime(settings, style, fmax(points, sweep)));
    if (style == GLIDE_FADE) {
        /* Start at the current darkness, so that a fade that interrupts another does not flash. */
        glide.elapsed = glide.seconds * asin(now.darkness) / PI;
    }
    if (style == GLIDE_EASE) {
        glide.velocity = velocity;
        double maxPullBack = 1 - settings->minZoom / fmin(now.shot.zoom, to.zoom);
        glide.pullBack =
            clamp(settings->pullBack * clamp(screens - 0.5, 0, 1), 0, fmax(0, maxPullBack));
    }
    return glide;
}

static double progressOf(GlideStyle style, double time)
{
    switch (style) {
    case GLIDE_FADE:
        return time < 0.5 ? 0 : 1; /* when it is darkest */
    case GLIDE_CUT:
        return 1;
    case GLIDE_CONSTANT:
        return time;
    default:
        return smoothStep(time);
    }
}

GlideFrame advanceGlide(Glide *glide, Shot to, double seconds)
{
    glide->elapsed += seconds;
    /* Sums of 1/60 have rounding errors, which must not add a tick. */
    if (glide->elapsed > glide->seconds - 1e-9) {
        glide->elapsed = glide->seconds;
        return (GlideFrame){.shot = to, .zoomFactor = 1};
    }
    double time = glide->elapsed / glide->seconds;
    double progress = progressOf(glide->style, time);
    GlideFrame frame = {.shot = blendShots(glide->from, to, progress)};
    frame.shot.angle = to.angle;

    /* A cubic Hermite curve: this term starts at the old velocity and dies away to nothing. */
    double carried = glide->seconds * time * (1 - time) * (1 - time);
    frame.shot.centre = addVec(frame.shot.centre, scaleVec(glide->velocity, carried));

    double arch = sin(PI * time);
    /* Take the stronger of the old pull-back and the new. Combining them would zoom out further
     * at each change of target. */
    double inherited = lerp(glide->zoomFactorFrom, 1, progress);
    frame.zoomFactor = lerp(inherited, fmin(inherited, 1 - glide->pullBack), arch * arch);
    frame.darkness = glide->style == GLIDE_FADE ? arch : 0;
    return frame;
}
