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

/* It sees an enemy whose team sees it. */
static bool isInContact(const Battle *battle, EntityId id)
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

/* One move might bring it within sight of an enemy that its team sees. */
static bool isNearFight(const Battle *battle, const Entity *unit)
{
    int reach = statOf(unit, STAT_SIGHT) + statOf(unit, STAT_MOVE);
    for (EntityId other = 0; other < battle->entities.count; other++) {
        const Entity *enemy = entityOf(battle, other);
        if (isEnemyOf(battle, enemy, unit->side) && typeKnownBy(battle, unit->side, other) &&
            withinRange(unit->at, enemy->at, reach)) {
            return true;
        }
    }
    return false;
}

static bool canAnnounce(const Battle *battle, EntityId id, Side side)
{
    return isUnitOf(entityOf(battle, id), side) && hasIntentReady(battle, entityOf(battle, id));
}

/* Only a unit that is seen can cause an opening, which so tells nobody of a hidden one. */
static bool hasOpening(const Battle *battle, Side side)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (canAnnounce(battle, id, side) && isInContact(battle, id)) {
            return true;
        }
    }
    return false;
}

static void startOpeningOf(Resolver *resolver, Side side, bool afterSighting)
{
    const Battle *battle = resolver->battle;
    emit(resolver, (Event){EVENT_OPENING, NO_ENTITY, .turn = {side, afterSighting}});
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (canAnnounce(battle, id, side) &&
            (afterSighting ? isNearFight(battle, unit) : isInContact(battle, id))) {
            emit(resolver, (Event){EVENT_READY, id, .actions = statOf(unit, STAT_AP)});
        }
    }
}

bool startNextOpening(Resolver *resolver, bool afterSighting)
{
    const Battle *battle = resolver->battle;
    bool isWizardsTurn = battle->turn % battle->map->sideCount == SIDE_WIZARDS;
    for (Side side = battle->opening + 1; side < battle->map->sideCount && isWizardsTurn; side++) {
        if (hasOpening(battle, side)) {
            startOpeningOf(resolver, side, afterSighting);
            return true;
        }
    }
    if (battle->opening != 0) {
        emit(resolver, (Event){EVENT_OPENING, NO_ENTITY, .turn = {SIDE_WIZARDS, false}});
    }
    return false;
}
