/* The player's control of the camera: panning, zooming and rotating, each with its own easing. */
#pragma once

#include "camera/transform.h"

/* What the player asks for on one tick. All zeroes asks for nothing. */
typedef struct CameraInput {
    Vec2 pan;         /* keys or a stick: each axis from -1 to 1 */
    Vec2 pointer;     /* in pixels */
    Vec2 drag;        /* pixels moved since the last tick */
    double wheel;     /* notches; zooms about the pointer */
    double pinch;     /* the logarithm of a factor; zooms about the pointer, without easing */
    double spin;      /* -1 to 1, while held */
    int zoomSteps;    /* zooms about the middle of the free area */
    int quarterTurns; /* clockwise */
    bool
        mayEdgeScroll; /* the pointer is in the window, and not over the HUD or a selectable unit */
    bool dragging;
    bool reset;
    double resetZoom; /* what a reset goes to; 0 for 1 */
    bool anyPress;    /* skips a fly-over */
} CameraInput;

/* All zeroes is at rest. */
typedef struct ManualControl {
    Vec2 velocity; /* of the view over the world, in points a second on screen */
    double dwell;  /* seconds that the pointer has been at the edge */

    bool zooming;
    double zoomGoal;
    Vec2 zoomAnchor; /* the pixel that stays put */

    bool turning;
    double turnFrom, turnGoal, turnElapsed;
} ManualControl;

static inline bool asksToZoom(const CameraInput *input)
{
    return input->wheel + input->zoomSteps != 0 || input->pinch != 0 || input->reset;
}

/* Moves the shot by one tick. Returns true if the player panned or zoomed on it, as opposed to the
 * view coasting or only turning. */
bool doManualControl(ManualControl *controls, const CameraSettings *settings,
                     const Viewport *viewport, const CameraInput *input, Shot *shot);
/* Ends any coasting and zooming at once. A rotation continues, so that it ends on a multiple of
 * 90 degrees. */
void stopManualControl(ManualControl *controls);
