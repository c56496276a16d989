/* What each team knows of each entity. The true battle keeps a Belief for every pair; a view holds
 * only what its team knows, and so needs none. */
#pragma once

#include "rules/state/battle.h"

/* Not for a view. Any side of a team gives that team's belief. */
static inline const Belief *beliefOf(const Battle *battle, Side side, EntityId id)
{
    return &battle->beliefs.items[id * battle->map->sideCount + battle->map->teams[side]];
}

/* What the side believes stands there, or NULL. In a view, every side knows all that is in it. */
static inline const EntityType *typeKnownBy(const Battle *battle, Side side, EntityId id)
{
    if (battle->isView) {
        return entityOf(battle, id)->gone ? NULL : entityOf(battle, id)->type;
    }
    const Belief *belief = beliefOf(battle, side, id);
    return belief->known ? belief->type : NULL;
}

/* The rest is for applyEvent() and loaders. */

Belief *editBelief(Battle *battle, Side side, EntityId id);
/* Makes room for the entity's beliefs, and sets each to know nothing. */
void resetBeliefs(Battle *battle, EntityId id);
/* Gives the entity an id in the team's view, if it has none. */
void assignViewId(Battle *battle, Team team, EntityId id);
/* The team sees the entity as it is now, which may be gone. */
void learnEntity(Battle *battle, Team team, EntityId id);
