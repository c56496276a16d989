#include "rules/state/beliefs.h"

#include <stdlib.h>

Belief *editBelief(Battle *battle, Side side, EntityId id)
{
    return &battle->beliefs.items[id * battle->map->sideCount + battle->map->teams[side]];
}

void resetBeliefs(Battle *battle, EntityId id)
{
    const Belief nothing = {.side = SIDE_NONE, .viewId = NO_ENTITY};
    int sides = battle->map->sideCount;
    while (battle->beliefs.count < (id + 1) * sides) {
        ARRAY_PUSH(&battle->beliefs, nothing);
    }
    for (Side side = 0; side < sides; side++) {
        battle->beliefs.items[id * sides + side] = nothing;
    }
}

/* There is always one: there are at most MAX_ENTITIES entities, and the one that asks has none. */
static EntityId findUnusedViewId(const Battle *battle, Team team)
{
    bool *used = allocate(MAX_ENTITIES, sizeof *used);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        EntityId viewId = beliefOf(battle, team, id)->viewId;
        if (viewId != NO_ENTITY) {
            used[viewId] = true;
        }
    }
    EntityId unused = 0;
    while (unused < MAX_ENTITIES - 1 && used[unused]) {
        unused++;
    }
    free(used);
    return unused;
}

void assignViewId(Battle *battle, Team team, EntityId id)
{
    Belief *belief = editBelief(battle, team, id);
    int *given = &battle->teams[battle->map->teams[team]].viewIds;
    if (belief->viewId == NO_ENTITY) {
        belief->viewId = *given < MAX_ENTITIES ? (*given)++ : findUnusedViewId(battle, team);
    }
}

void learnEntity(Battle *battle, Team team, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    Belief *belief = editBelief(battle, team, id);
    belief->known = belief->counted = !entity->gone;
    belief->lastKnown = (LastKnownPosition){0};
    if (!entity->gone) {
        assignViewId(battle, team, id);
        belief->type = entity->type;
        belief->side = entity->side;
        belief->hp = isObject(entity) ? entity->hp : 0;
    }
}
