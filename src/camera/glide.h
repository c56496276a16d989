/* One flight of the camera: straight, on time, and exact. Its end is given anew at each tick, so a
 * window that is resized on the way cannot make it miss. */
#pragma once

#include "camera/view.h"

typedef enum GlideStyle {
    GLIDE_EASE,
    GLIDE_CONSTANT,
    GLIDE_FADE, /* darkens, cuts and brightens */
    GLIDE_CUT   /* cuts, and then waits */
} GlideStyle;

typedef struct Glide {
    GlideStyle style;
    Shot from;
    Vec2 velocity; /* at the start, in world pixels a second */
    double pullFrom, pullBack;
    double seconds;
    double elapsed;
} Glide;

typedef struct GlideFrame {
    Shot shot;
    double pull;     /* a factor on the shot's zoom: below 1 in the middle of a long flight */
    double darkness; /* 0 to 1 */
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
