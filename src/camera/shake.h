/* A tremor that is added only when drawing, so picking and the rules never feel it. */
#pragma once

#include "base/geometry.h"
#include "camera/settings.h"

/* All zeroes is still. */
typedef struct Shake {
    double strength; /* in points, at the start */
    double seconds, elapsed;
} Shake;

/* A weaker blow does not cut short a stronger one. */
void startShake(Shake *shake, const CameraSettings *settings, int damage);
void advanceShake(Shake *shake, double seconds);
/* In points. Exactly zero once it is over. */
Vec2 shakeOffset(const Shake *shake);
