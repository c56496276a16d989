/* Keeps the view on an area of the world: the map, a zone or a room. */
#pragma once

#include "camera/transform.h"

/* The range of world points that may be in the middle of the free area. It is just large enough
 * for every part of `area` to be scrolled out from under the HUD. On an axis where the whole
 * area fits, it is a single value. */
Rect focusLimits(Shot shot, const Viewport *viewport, Rect area);
/* The nearest shot that is within bounds. One that is within them comes back unchanged. */
Shot keepInBounds(Shot shot, const Viewport *viewport, Rect area);
/* The shot at that angle which just shows the whole area. */
Shot fitShot(double angle, const Viewport *viewport, Rect area);
