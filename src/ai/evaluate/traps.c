#include "ai/evaluate/traps.h"

#include "ai/context/base_values.h"
#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/query/forced_moves.h"

/* That the enemy ends up in it: if a friend's shot would put it there now, and otherwise. */
enum { LINED_UP_PERCENT = 60, BESIDE_PERCENT = 15 };

static bool canShoveOnto(const Battle *battle, EntityId shooter, const Entity *enemy, Point tile)
{
    const Entity *unit = entityOf(battle, shooter);
    const Ability *weapon = unit->ap > 0 ? defaultAttack(battle, unit, false, NULL) : NULL;
    const Effect *push = weapon ? findEffect(weapon, EFFECT_PUSH) : NULL;
    const Effect *shove = push || !weapon ? push : findEffect(weapon, EFFECT_PULL);
    if (!shove) {
        return false;
    }
    Point direction = directionOfShove(shove, subtractPoints(enemy->at, unit->at));
    return samePoint(addPoints(enemy->at, direction), tile) &&
           checkReach(battle, &(Aim){shooter, weapon, unit->at, enemy->at}) == ALLOWED;
}

static int chanceOfSpringing(const BattleChange *change, const Entity *enemy, Point tile)
{
    for (EntityId id = 0; id < change->after->entities.count; id++) {
        if (isUnitOf(entityOf(change->after, id), change->ai->side) &&
            canShoveOnto(change->after, id, enemy, tile)) {
            return LINED_UP_PERCENT;
        }
    }
    return BESIDE_PERCENT;
}

/* `trap` is NULL for a pit. */
static int bestCatchAt(const BattleChange *change, Point tile, const EntityType *trap)
{
    const Battle *battle = change->after;
    int best = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (!isEnemyOf(battle, enemy, change->ai->side) || enemy->size > 1 ||
            hasTrait(enemy, TRAIT_ANCHORED) || distanceBetween(enemy->at, tile) != 1) {
            continue;
        }
        int harm =
            trap ? -triggersValueTo((Subject){battle, id}, &trap->features, BY_OBJECT, WHEN_ENTER)
                 : enemy->hp * POINTS_PER_HP + lifeValue(enemy->type);
        best = maxInt(best, percentOf(harm, chanceOfSpringing(change, enemy, tile)));
        change->ai->work += WORK_STEP;
    }
    return best;
}

int scoreNewTraps(const BattleChange *change, const EventList *events)
{
    int best = 0;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_TERRAIN && event->terrain.ground.terrain->swallows) {
            best = maxInt(best, bestCatchAt(change, event->terrain.at, NULL));
        } else if (event->kind == EVENT_SPAWN && event->spawn.type->kind == KIND_OBJECT &&
                   (triggerKindsOf(&event->spawn.type->features) & 1U << WHEN_ENTER)) {
            best = maxInt(best, bestCatchAt(change, event->spawn.at, event->spawn.type));
        }
    }
    return percentOf(best, patienceOf(change->ai));
}
