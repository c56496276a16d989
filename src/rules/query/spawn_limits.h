/* Whether a battle has room for another entity, and which id it gets. */
#pragma once

#include "rules/state/battle.h"

/* False once the battle, or the effect's own limit, has no room for another. */
bool canSpawn(const Battle *battle, const Effect *effect, Side side);
/* An id for the next spawn, or NO_ENTITY at the limit. With `mayReuse` false, the id of an object
 * that is gone is used again only if there is no other. */
EntityId freeEntityId(const Battle *battle, bool mayReuse);
