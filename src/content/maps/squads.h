/* Squads for a map that places no units, so that any map can be played as a skirmish. */
#pragma once

#include "content/maps/scenario.h"

/* They go in the largest open area. `preferred` says, for each tile, whether it is meant to be
 * played on; the rest are used only if those leave no room. */
void addSquadsIfNone(const Content *content, Scenario *scenario, const bool *preferred,
                     uint64_t seed);
