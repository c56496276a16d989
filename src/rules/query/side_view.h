/* A battle as one side believes it to be. The AI and every preview work on a view, so they cannot
 * give away what the side has not seen: it is simply not there. */
#pragma once

#include "rules/state/battle.h"

/* `view` is all zeroes or another battle. Ids stay the same. A hidden entity is `gone` and has no
 * type; only its lead, if it left one, remains. Unexplored tiles are opaque, and their terrain is
 * not to be read. The tallies count only what the side knows. */
void takeView(Battle *view, const Battle *battle, Side side);

bool seesEnemy(const Battle *battle, Side side);
/* True if one of the side's units has the tile in sight, or the map has no fog. */
bool sideSees(const Battle *battle, Side side, Point tile);
/* One of that type that the wizards see now, or NO_ENTITY. NULL wants any ghost. */
EntityId sightedByWizards(const Battle *battle, const EntityType *type);
/* hearing.c. True if the listener, whose turn is starting, now drops this lead on an enemy. */
bool isLastKnownStale(const Battle *battle, const LastKnownPosition *lastKnown, Side listener);
