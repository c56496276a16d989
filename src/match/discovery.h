/* Decides whether a command revealed anything to the side that gave it, in which case it cannot
 * be undone. Seeing that a tile is empty counts too. */
#pragma once

#include "rules/state/command.h"
#include "rules/state/event.h"

/* All zeroes is ready for use. */
typedef struct Discovery {
    ARRAY(bool) seen; /* for each tile: the side knows who stands there. Empty until needed. */
    Battle battle;    /* scratch */
} Discovery;

/* Call when hidden units may have moved, as at the start of a turn. */
void forgetSeenTiles(Discovery *discovery);
/* Call for each of the side's commands in turn, with the battle from before its events. */
bool revealsAnything(Discovery *discovery, const Battle *before, const EventList *events);
/* True if the side's view is now other than it could have predicted: it has explored, found terrain
 * changed, or felt something hidden, such as an aura or a script that reads what it cannot see. */
bool wasSurprised(const Battle *before, const Command *command, const Battle *after);
void freeDiscovery(Discovery *discovery);
