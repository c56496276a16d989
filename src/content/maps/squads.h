/* Places wizards and ghosts on a map that has no units, so that any map can be played as a
 * skirmish. */
#pragma once

#include "content/maps/scenario.h"

/* Does nothing if the map has a unit. Otherwise adds units to its largest open area. `preferred`
 * has a flag for each tile; the other tiles are used only if those leave too little room. */
void addSquadsIfNone(const Content *content, Scenario *scenario, const bool *preferred,
                     uint64_t seed);
