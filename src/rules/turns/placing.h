/* Placing the wizards. On a map with a deployment area, COMMAND_BEGIN starts this phase and nothing
 * else. The wizards' units can then be moved about the area for free, which sets off no trigger.
 * COMMAND_END_TURN ends the phase, and the battle begins with an opening. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"
#include "rules/state/command.h"

void setPlacing(Resolver *resolver, bool placing);
/* `to` is for the unit's top left tile. */
Refusal checkPlacing(const Battle *battle, EntityId id, Point to);
void resolvePlacing(Resolver *resolver, EntityId id, Point to);
