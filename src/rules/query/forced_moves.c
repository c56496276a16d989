#include "rules/query/forced_moves.h"

#include <limits.h>

#include "rules/query/aiming.h"
#include "rules/state/beliefs.h"

Point directionOfShove(const Effect *effect, Point gap)
{
    Point away = directionOf(gap);
    if (effect->kind == EFFECT_PULL) {
        return (Point){-away.x, -away.y};
    }
    return effect->sideways ? (Point){-away.y, away.x} : away;
}

static bool canBeLifted(const Entity *entity)
{
    const EntityType *type = entity->type;
    return entity->size == 1 && entity->hp > 0 && !hasTrait(entity, TRAIT_ANCHORED) &&
           (type->kind == KIND_UNIT || (type->blocksMove && !type->crossedBy));
}

/* The lowest is thrown. Equals go in reading order, which is the same in any view. */
static int64_t rankForThrow(const Battle *battle, const Entity *entity, Point tile)
{
    int64_t distance = squaredDistance(entity->at, tile) + (isObject(entity) ? INT_MAX / 2 : 0);
    return distance * INT_MAX + tileIndex(battle->map, entity->at);
}

EntityId findThrown(const Battle *battle, EntityId thrower, Point from, const Effect *effect,
                    Point tile)
{
    const Entity *self = entityOf(battle, thrower);
    unsigned wanted = effect->affects ? effect->affects : TARGET_ENEMY;
    if (wanted == TARGET_SELF) {
        return self->size == 1 ? thrower : NO_ENTITY;
    }
    Box reach = footprintAt(addPoints(from, (Point){-1, -1}), self->size + 2);
    EntityId best = NO_ENTITY;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (id != thrower && !entity->gone && overlaps(entity, reach) && !occupies(entity, tile) &&
            canBeLifted(entity) && (relationTo(battle, thrower, self->side, id) & wanted) &&
            typeKnownBy(battle, self->side, id) &&
            (best == NO_ENTITY || rankForThrow(battle, entity, tile) <
                                      rankForThrow(battle, entityOf(battle, best), tile))) {
            best = id;
        }
    }
    return best;
}
