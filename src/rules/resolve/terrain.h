/* Changing the ground. Private to src/rules. */
#pragma once

#include "rules/resolve/damage.h"

/* Terrain that blocks movement is not put under a unit or an object, except a pit, which swallows
 * them. A large or anchored unit is too firm for that, and keeps the pit from opening. */
void changeTerrain(Resolver *resolver, const Harm *harm, Point tile, Ground ground);
/* Brings back what was under each terrain whose time is up. A tile that is not free waits. */
void endTimedTerrain(Resolver *resolver);
