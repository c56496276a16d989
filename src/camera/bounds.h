/* Keeping the view on an area of the world: the map, a zone or a room. */
#pragma once

#include "camera/view.h"

/* Where the middle of the free area may go. It is just enough for every part of `area` to be
 * brought clear of the HUD. On an axis where all of the area fits, it is only the middle. */
Rect focusLimits(Shot shot, const Viewport *viewport, Rect area);
/* The nearest shot that is within bounds. One that is within them comes back unchanged. */
Shot keepInBounds(Shot shot, const Viewport *viewport, Rect area);
/* The shot at that angle which just shows the whole area. */
Shot fitShot(double angle, const Viewport *viewport, Rect area);
