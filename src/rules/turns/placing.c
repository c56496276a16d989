#include "rules/turns/placing.h"

void setPlacing(Resolver *resolver, bool placing)
{
    emit(resolver, (Event){.kind = EVENT_PLACING, .entity = NO_ENTITY, .placing = placing});
}

/* The friend that would change places with the unit, or NO_ENTITY. */
static EntityId partnerAt(const Battle *battle, EntityId id, Point to)
{
    EntityId other = unitAt(battle, to);
    if (other == NO_ENTITY || other == id) {
        return NO_ENTITY;
    }
    const Entity *unit = entityOf(battle, id);
    const Entity *partner = entityOf(battle, other);
    bool canSwap = partner->side == unit->side && partner->ap > 0 && partner->size == unit->size &&
                   samePoint(partner->at, to);
    return canSwap ? other : NO_ENTITY;
}

Refusal checkPlacing(const Battle *battle, EntityId id, Point to)
{
    const Entity *unit = entityOf(battle, id);
    if (!battle->placing) {
        return REFUSED_NOT_PLACING;
    }
    FOR_EACH_TILE (tile, footprintAt(to, unit->size)) {
        if (!areaContains(&battle->map->deployment, tile) || !isWalkable(battle, tile)) {
            return REFUSED_OUTSIDE_DEPLOYMENT;
        }
    }
    bool fits = hasRoomFor(battle, unit, to) || partnerAt(battle, id, to) != NO_ENTITY;
    return fits && !samePoint(unit->at, to) ? ALLOWED : REFUSED_OUTSIDE_DEPLOYMENT;
}

void resolvePlacing(Resolver *resolver, EntityId id, Point to)
{
    const Battle *battle = resolver->battle;
    emit(resolver,
         (Event){.kind = EVENT_TELEPORT,
                 .entity = id,
                 .step = {entityOf(battle, id)->at, to, .partner = partnerAt(battle, id, to)}});
}
