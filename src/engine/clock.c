#include "engine/clock.h"

#include <math.h>

#include "camera/settings.h"

int advanceClock(Clock *clock, double seconds)
{
    clock->owed = fmin(clock->owed + seconds * TICKS_PER_SECOND, MOST_TICKS_PER_FRAME);
    int ticks = (int)(clock->owed + 1e-9);
    clock->owed = fmax(0, clock->owed - ticks);
    return ticks;
}
