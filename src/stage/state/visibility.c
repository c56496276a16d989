#include "stage/state/visibility.h"

#include "rules/state/sight.h"

const EntityType *shownTypeOf(const Battle *shown, EntityId id)
{
    bool present = id >= 0 && id < shown->entities.count && !entityOf(shown, id)->gone;
    return present ? entityOf(shown, id)->type : NULL;
}

EntityId shownEntityAt(const Battle *shown, Point tile)
{
    EntityId unit = unitAt(shown, tile);
    return unit != NO_ENTITY ? unit : objectAt(shown, tile);
}

bool isTileSeenBy(const Battle *shown, Side viewer, Point tile)
{
    return viewer == SIDE_NONE || sideSees(shown, viewer, tile);
}

bool isTileKnownTo(const Battle *shown, Side viewer, Point tile)
{
    return viewer == SIDE_NONE ? insideMap(shown->map, tile) : isExplored(shown, viewer, tile);
}

bool isEntitySeenBy(const Battle *shown, Side viewer, EntityId id)
{
    const EntityType *type = shownTypeOf(shown, id);
    return type &&
           (type->kind == KIND_UNIT || isTileSeenBy(shown, viewer, entityOf(shown, id)->at));
}
