#include "engine/clock.h"

#include <math.h>

#include "camera/camera_settings.h"

int advanceClock(Clock *clock, double seconds)
{
    clock->tickFraction =
        fmin(clock->tickFraction + seconds * TICKS_PER_SECOND, MAX_TICKS_PER_FRAME);
    int ticks = (int)(clock->tickFraction + 1e-9);
    clock->tickFraction = fmax(0, clock->tickFraction - ticks);
    return ticks;
}
