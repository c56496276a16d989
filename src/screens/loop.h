/* The main loop: events in, fixed ticks, a frame out, and sleep. */
#pragma once

#include "screens/app.h"

/* Hands SDL's waiting events to the app. */
void pumpEvents(App *app);
/* One frame's worth of ticks, when `seconds` have passed since the last. Does not draw. */
void advanceApp(App *app, double seconds);

/* Until the player quits. */
void runApp(App *app);
/* That many ticks, as fast as they go. */
void runAppFor(App *app, int ticks);
