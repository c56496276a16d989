#include "rules/turns/opening.h"

#include "rules/query/aiming.h"

static bool hasIntentReady(const Battle *battle, const Entity *unit)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        if (ability->intent != INTENT_NONE && ability->cost <= statOf(unit, STAT_AP) &&
            checkReadiness(battle, unit, ability) == ALLOWED) {
            return true;
        }
    }
    return false;
}

/* It sees an enemy whose team sees it. So the opening tells nobody of a hidden unit. */
static bool startsInFight(const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    for (EntityId other = 0; other < battle->entities.count; other++) {
        const Entity *enemy = entityOf(battle, other);
        if (isEnemyOf(battle, enemy, unit->side) && typeKnownBy(battle, enemy->side, id) &&
            canSeeBox(battle, unit, footprintOf(enemy), KIND_UNIT)) {
            return true;
        }
    }
    return false;
}

/* Returns false if none of the side's units takes part. */
static bool startOpeningOf(Resolver *resolver, Side side)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (!isUnitOf(unit, side) || !hasIntentReady(battle, unit) || !startsInFight(battle, id)) {
            continue;
        }
        if (battle->opening != side) {
            emit(resolver, (Event){.kind = EVENT_OPENING, .entity = NO_ENTITY, .turn.side = side});
        }
        emit(resolver,
             (Event){.kind = EVENT_READY, .entity = id, .actions = statOf(unit, STAT_AP)});
    }
    return battle->opening == side;
}

bool startNextOpening(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (Side side = battle->opening + 1; side < battle->map->sideCount && battle->turn == 0;
         side++) {
        if (startOpeningOf(resolver, side)) {
            return true;
        }
    }
    if (battle->opening != 0) {
        emit(resolver,
             (Event){.kind = EVENT_OPENING, .entity = NO_ENTITY, .turn.side = SIDE_WIZARDS});
    }
    return false;
}
