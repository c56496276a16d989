#include "rules/query/spawn_limits.h"

#include "rules/query/objective_targets.h"

/* True if nothing remembers the object that had this id: not the map, and no team, counter or
 * objective. */
static bool isForgotten(const Battle *battle, EntityId id)
{
    const Entity *entity = entityOf(battle, id);
    bool remembered = id < battle->map->placements.count || isPickup(entity->type);
    for (Side side = 0; side < battle->map->sideCount; side++) {
        remembered |= beliefOf(battle, side, id)->counted;
    }
    for (int i = 0; i < battle->map->mission.objectives.count; i++) {
        remembered |= appliesTo(battle->map, &battle->map->mission.objectives.items[i], entity);
    }
    return !remembered;
}

EntityId freeEntityId(const Battle *battle, bool mayReuse)
{
    bool isFull = battle->entities.count >= MAX_ENTITIES;
    for (EntityId id = 0; id < battle->entities.count && (isFull || (mayReuse && !battle->isView));
         id++) {
        const Entity *entity = entityOf(battle, id);
        if (entity->gone && (!entity->type || entity->type->kind == KIND_OBJECT) &&
            (isFull || isForgotten(battle, id))) {
            return id;
        }
    }
    return isFull ? NO_ENTITY : battle->entities.count;
}

bool canSpawn(const Battle *battle, const Effect *effect, Side side)
{
    side = findSideOr(battle->map, effect->side, side);
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count && effect->limit > 0; id++) {
        const Entity *entity = entityOf(battle, id);
        count += entity->type == effect->type && isUnitOf(entity, side);
    }
    return (effect->limit == 0 || count < effect->limit) &&
           freeEntityId(battle, false) != NO_ENTITY;
}
