/* Where an exploring squad goes next. It uses only the side's own view, and overwrites `paths`. */
#pragma once

#include "rules/query/pathfinding.h"

/* The way towards the nearest unexplored ground or, with none left, to where an enemy was last
 * known to be. Returns false if there is neither. */
bool findRouteOnward(Paths *paths, const Battle *view, EntityId leader, Route *route);
/* The last tile of the route that the leader can walk to now, over known ground. That is a pickup
 * only if it ends the route and `takesPickup`. Returns false if there is no such tile. */
bool findEndOfWalk(Paths *paths, const Battle *view, EntityId leader, const Route *route,
                   bool takesPickup, Point *end);
