/* Lays out the stops of all of a run's acts, and what each fight holds. It cannot fail. */
#pragma once

#include "run/state/run.h"

/* Fills `run->floors`. Every stop can be reached, every stop leads on, and no two ways cross. */
void buildHouse(Run *run);
/* A fight or an elite fight that is not on the map, in the current act. */
Stop makeAmbush(Run *run, StopKind kind);
