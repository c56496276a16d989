/* An opening: as a fight starts, and before the wizards act, each other side's units that are in it
 * announce their intents. At the start of a battle they do so from where they stand. After a
 * sighting that ends exploring, or after the wizards have been placed, only the nearest few take
 * part, and they may move once first. It is
 * not a turn, so no status or `turn` trigger works in it. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

typedef enum OpeningCause {
    OPENING_AT_START,
    OPENING_AFTER_SIGHTING,
    OPENING_AFTER_PLACING
} OpeningCause;

/* Gives actions to the next side's units that can announce. If no side is left, it ends the opening
 * and returns false. */
bool startNextOpening(Resolver *resolver, OpeningCause cause);
