#include "stage/state/visibility.h"

#include "rules/query/side_view.h"

const EntityType *typeKnownTo(const Battle *battle, Side viewer, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    if (viewer == SIDE_NONE) {
        return entity->gone ? NULL : entity->type;
    }
    return entity->knownAs[viewer];
}

bool isTileSeenBy(const Battle *battle, Side viewer, Point tile)
{
    return viewer == SIDE_NONE || sideSees(battle, viewer, tile);
}

bool isTileKnownTo(const Battle *battle, Side viewer, Point tile)
{
    return viewer == SIDE_NONE ? insideMap(battle->map, tile) : isExplored(battle, viewer, tile);
}

bool isEntitySeenBy(const Battle *battle, Side viewer, EntityId id)
{
    const EntityType *type = typeKnownTo(battle, viewer, id);
    return type &&
           (type->kind == KIND_UNIT || isTileSeenBy(battle, viewer, entityOf(battle, id)->at));
}

EntityId entityKnownAt(const Battle *battle, Side viewer, Point tile)
{
    EntityId found = NO_ENTITY;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const EntityType *type =
            samePoint(entityOf(battle, id)->at, tile) ? typeKnownTo(battle, viewer, id) : NULL;
        if (type && (found == NO_ENTITY || type->kind == KIND_UNIT)) {
            found = id;
        }
    }
    return found;
}

/* The ghosts go on seeing a finished exit, since its removal would tell them where the wizards
 * are. */
bool isExitShownTo(const Battle *battle, Side viewer, int objective)
{
    ObjectiveState state = battle->objectives[objective];
    return state == OBJECTIVE_OPEN || (viewer == SIDE_GHOSTS && state != OBJECTIVE_HIDDEN);
}
