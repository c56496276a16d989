#include "camera/glide.h"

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
    double points = vecDistance(now.shot.centre, to.centre) * fmin(now.shot.zoom, to.zoom);
    double screens = points * viewport->density / fmax(viewport->size.x, viewport->size.y);
    Glide glide = {.style = style, .from = now.shot, .pullFrom = now.pull};
    /* A change of zoom sweeps the edge of the window as a pan would. */
    double sweep = fabs(log(to.zoom / now.shot.zoom)) * viewport->size.x / viewport->density / 2;
    glide.seconds = fmax(1e-6, glideTime(settings, style, fmax(points, sweep)));
    if (style == GLIDE_FADE) {
        /* Starting as dark as it already is, a second fade does not flash. */
        glide.elapsed = glide.seconds * asin(now.darkness) / PI;
    }
    if (style == GLIDE_EASE) {
        glide.velocity = velocity;
        double room = 1 - settings->minZoom / fmin(now.shot.zoom, to.zoom);
        glide.pullBack = clamp(settings->pullBack * clamp(screens - 0.5, 0, 1), 0, fmax(0, room));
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
    /* Sixtieths do not add up exactly, and that must not cost a tick. */
    if (glide->elapsed > glide->seconds - 1e-9) {
        glide->elapsed = glide->seconds;
        return (GlideFrame){.shot = to, .pull = 1};
    }
    double time = glide->elapsed / glide->seconds;
    double progress = progressOf(glide->style, time);
    GlideFrame frame = {.shot = blendShots(glide->from, to, progress)};
    frame.shot.angle = to.angle;

    /* A cubic Hermite curve: this term starts at the old velocity and dies away to nothing. */
    double carried = glide->seconds * time * (1 - time) * (1 - time);
    frame.shot.centre = addVec(frame.shot.centre, scaleVec(glide->velocity, carried));

    double arch = sin(PI * time);
    /* The deeper of the old pull and the new, or a run of retargets would pull ever further. */
    double inherited = lerp(glide->pullFrom, 1, progress);
    frame.pull = lerp(inherited, fmin(inherited, 1 - glide->pullBack), arch * arch);
    frame.darkness = glide->style == GLIDE_FADE ? arch : 0;
    return frame;
}
