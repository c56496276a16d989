/* Screen shake. The offset is applied only when drawing, so it never affects picking or the
 * rules. */
#pragma once

#include "base/geometry.h"
#include "camera/camera_settings.h"

/* All zeroes is still. */
typedef struct Shake {
    double strength; /* in points, at the start */
    double seconds, elapsed;
} Shake;

/* The strength grows with `damage`. Ignored if a stronger shake is still going. */
void startShake(Shake *shake, const CameraSettings *settings, int damage);
void advanceShake(Shake *shake, double seconds);
/* In points. Exactly zero once it is over. */
Vec2 shakeOffset(const Shake *shake);
