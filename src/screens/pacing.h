/* Decides how often to draw, so that a game that is left alone uses little of the processor. It
 * never changes the ticks, which keep up with the clock at every pace. */
#pragma once

#include "screens/app/app.h"

typedef enum Pace {
    PACE_FULL,    /* a frame as often as the display shows one */
    PACE_WAITING, /* only idle animations are playing, so a frame every few ticks will do */
    PACE_STILL    /* a menu over a stage that stands still: a frame only if the picture changes */
} Pace;

enum {
    /* For how long nothing must have happened before each slower pace begins. */
    TICKS_UNTIL_WAITING = 8 * TICKS_PER_SECOND,
    TICKS_UNTIL_STILL = TICKS_PER_SECOND / 2,
    /* Between frames while waiting. The figures' own animations are slower than this. */
    WAITING_FRAME_TICKS = 5
};

/* All zeroes is the full pace. */
typedef struct Pacing {
    Pace pace;
    uint64_t activity; /* a hash that changes when something happens */
    int64_t activeAt;  /* the app's tick when it last did */
    int64_t drawnAt;   /* likewise, of the last frame */
} Pacing;

/* Call after each batch of ticks. Returns true if a frame should be drawn now. */
bool updatePacing(Pacing *pacing, const App *app);
/* How long the loop may wait for an event before it runs more ticks; 0 at the full pace. */
double idleSeconds(const Pacing *pacing);
