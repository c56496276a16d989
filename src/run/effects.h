/* Carries out the effects of events, relics and tiers on a run. None can fail: one that has nothing
 * to work on does nothing. */
#pragma once

#include "run/state/run.h"

/* `chosen` is the member that WHO_CHOSEN means, or -1 for a random one. */
void applyRunEffects(Run *run, RunEffects effects, int chosen, Random *random);
/* Adds it, with its `on_gain`, unless the squad has it already. */
void gainRelic(Run *run, const Relic *relic);
