/* A close-up: the camera glides in on a point, and later back to where it was. Logic goes on
 * meanwhile. */
#pragma once

#include "camera/camera.h"

/* All zeroes is none. */
typedef struct CloseUp {
    bool active;
    Vec2 home; /* where the camera goes back to */
    double homeZoom;
    double zoom;
} CloseUp;

/* It never zooms out. It does nothing with reduced motion, in the overview or under manual control.
 * Calling it again moves the close-up. */
void closeIn(Camera *camera, CloseUp *closeUp, Vec2 point, double zoom);
/* The camera stays where it is if something else has moved it since. */
void leaveCloseUp(Camera *camera, CloseUp *closeUp);
