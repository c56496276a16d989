/* Walking, and what happens to a unit that enters a tile in any way. Private to src/rules. */
#pragma once

#include "rules/resolve/damage.h"

typedef enum WalkResult {
    WALK_GOES_ON,
    WALK_SPOTTED, /* its side has seen an enemy */
    WALK_STOPPED  /* it has died, or been moved or pinned */
} WalkResult;

/* How many of those steps lead to the next tile where the unit can really stand; 0 if it has met
 * something that its side did not know of. A unit is never left inside a friend or a wall. */
int stepsToFreeTile(const Battle *battle, const Entity *unit, const Point *steps, int count);
/* Takes that many steps, and then runs the trigger queue and overwatch. */
WalkResult walkSteps(Resolver *resolver, EntityId unit, const Point *steps, int count);
/* True if the unit would open a door by stepping onto the tile. */
bool opensDoorAt(const Battle *battle, const Entity *unit, Point at);
/* Takes pickups and sets off `move`, at the end of a walk that began on that tile. */
void finishMove(Resolver *resolver, EntityId unit, Point from);

void resolveMove(Resolver *resolver, const Paths *paths, EntityId unit, Point to);
/* Call straight after the event that moved the unit from `from`. Updates sight, deals the ground's
 * damage and sets off `enter`. Returns true if the side to move spots an enemy. */
bool enterTiles(Resolver *resolver, const Harm *harm, EntityId unit, Point from);
/* The unit takes the pickups under it, if it is one that does. */
void takePickups(Resolver *resolver, EntityId unit);
