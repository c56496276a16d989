/* A glide: a timed move of the camera in a straight line, which ends exactly on its target. The
 * caller passes the target at each tick, so it may change on the way. */
#pragma once

#include "camera/transform.h"

typedef enum GlideStyle {
    GLIDE_EASE,
    GLIDE_CONSTANT,
    GLIDE_FADE, /* darkens, cuts and brightens */
    GLIDE_CUT   /* cuts, and then waits */
} GlideStyle;

typedef struct Glide {
    GlideStyle style;
    Shot from;
    Vec2 velocity;         /* at the start, in world pixels a second */
    double zoomFactorFrom; /* at the start */
    double pullBack;       /* the share of the zoom that is given up halfway */
    double seconds;
    double elapsed;
} Glide;

typedef struct GlideFrame {
    Shot shot;
    double zoomFactor; /* multiplies the shot's zoom; below 1 midway through a long glide */
    double darkness;   /* 0 to 1 */
} GlideFrame;

/* `now` and `velocity` are the camera's, so that a new glide takes over from an old one smoothly.
 */
Glide planGlide(const CameraSettings *settings, GlideStyle style, const Viewport *viewport,
                GlideFrame now, Vec2 velocity, Shot to);
GlideFrame advanceGlide(Glide *glide, Shot to, double seconds);

static inline bool isGliding(const Glide *glide)
{
    return glide->elapsed < glide->seconds;
}
