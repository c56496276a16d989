/* The walk of COMMAND_EXPLORE: one wizard leads, and the others follow. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* `paths` is the leader's findWalk() to that tile. */
void resolveSquadWalk(Resolver *resolver, const Paths *paths, EntityId leader, Point to);
