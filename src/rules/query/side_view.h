/* A battle as one side believes it to be. The AI and every preview work on a view, so they cannot
 * give away what the side has not seen: it is simply not there. */
#pragma once

#include "rules/state/battle.h"

/* `view` is all zeroes or another battle, and the caller frees it. Ids stay the same. A hidden
 * entity is `gone` and has no type; only its last known position, if any, remains. Unexplored
 * tiles are opaque, and their terrain must not be read. The stats count only what the side
 * knows. */
void takeView(Battle *view, const Battle *battle, Side side);

bool seesEnemy(const Battle *battle, Side side);
/* True if one of the side's units has the tile in sight, or the map has no fog. */
bool sideSees(const Battle *battle, Side side, Point tile);
/* An entity of that type that the wizards see now, or NO_ENTITY. NULL matches any ghost. */
EntityId sightedByWizards(const Battle *battle, const EntityType *type);
/* hearing.c. True if the listener, whose turn is starting, now forgets this enemy position. */
bool isLastKnownStale(const Battle *battle, const LastKnownPosition *lastKnown, Side listener);
