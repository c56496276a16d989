/* The fixed timestep: converts elapsed real time into a whole number of ticks, and carries the
 * remainder. */
#pragma once

/* After a stall, time beyond this many ticks is dropped. */
enum { MAX_TICKS_PER_FRAME = 8 };

/* All zeroes is ready for use. */
typedef struct Clock {
    double tickFraction; /* time since the last tick, as a fraction of one; used to interpolate
                            drawing */
} Clock;

/* How many ticks to run, now that this much more time has passed. */
int advanceClock(Clock *clock, double seconds);
