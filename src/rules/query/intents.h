/* Where a delayed cast would land if it landed now, and whether it would. These work on a view, and
 * there they answer as far as its team knows. */
#pragma once

#include "rules/query/aiming.h"
#include "rules/state/delayed_casts.h"

/* Its tiles are inside the map. For one that is blocked, they are where it is aimed. */
Landing landingOf(const Battle *battle, const DelayedCast *cast);
CastResult judgeCast(const Battle *battle, const DelayedCast *cast);
/* The delayed cast that the ability would make if it were cast now, as that landing. */
DelayedCast delayedCastFor(const Battle *battle, const Landing *landing);

/* How many more moves the unit may make this turn, whatever its actions. */
int movesLeft(const Battle *battle, const Entity *unit);
/* True if the unit's overwatch, if it is on it, covers the tile. Range and line are not checked. */
bool watchesTile(const Battle *battle, const Entity *unit, Point tile);
