/* The fixed timestep: real time in, whole ticks out. */
#pragma once

/* After a stall, the game does not race to catch up on more than this. */
enum { MOST_TICKS_PER_FRAME = 8 };

/* All zeroes is ready for use. */
typedef struct Clock {
    double owed; /* in ticks: the fraction by which drawing is ahead of the last one */
} Clock;

/* How many ticks to run, now that this much more time has passed. */
int advanceClock(Clock *clock, double seconds);
