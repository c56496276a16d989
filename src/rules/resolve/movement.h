/* Walking, and what happens to a unit that enters a tile in any way. Private to src/rules. */
#pragma once

#include "rules/resolve/damage.h"

void resolveMove(Resolver *resolver, const Paths *paths, EntityId unit, Point to);
/* Call straight after the event that moved the unit from `from`. Updates sight, deals the ground's
 * damage and sets off `enter`. Returns true if the side to move spots an enemy. */
bool enterTiles(Resolver *resolver, const Harm *harm, EntityId unit, Point from);
/* The unit takes the pickups under it, if it is one that does. */
void takePickups(Resolver *resolver, EntityId unit);
