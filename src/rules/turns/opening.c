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

/* The squared distance to the nearest enemy that its team sees, if one move might bring it within
 * sight of that; or else INT_MAX. */
static int distanceToFight(const Battle *battle, const Entity *unit)
{
    int reach = statOf(unit, STAT_SIGHT) + statOf(unit, STAT_MOVE);
    int nearest = INT_MAX;
    for (EntityId other = 0; other < battle->entities.count; other++) {
        const Entity *enemy = entityOf(battle, other);
        if (isEnemyOf(battle, enemy, unit->side) && typeKnownBy(battle, unit->side, other) &&
            withinRange(unit->at, enemy->at, reach)) {
            nearest = minInt(nearest, squaredDistance(unit->at, enemy->at));
        }
    }
    return nearest;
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

static void giveActions(Resolver *resolver, EntityId id)
{
    emit(resolver,
         (Event){EVENT_READY, id, .actions = statOf(entityOf(resolver->battle, id), STAT_AP)});
}

/* Of the units that have no actions yet, one in contact comes first, and then the nearest. After
 * placing, a boss comes before them all. */
static EntityId nextToJoin(const Battle *battle, Side side)
{
    EntityId best = NO_ENTITY;
    int64_t bestRank = INT64_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        int distance = canAnnounce(battle, id, side) && unit->ap == 0
                           ? distanceToFight(battle, unit)
                           : INT_MAX;
        if (distance < INT_MAX) {
            int64_t rank = distance + (isInContact(battle, id) ? 0 : (int64_t)INT_MAX);
            rank = battle->afterPlacing && hasTrait(unit, TRAIT_BOSS) ? -1 : rank;
            best = rank < bestRank ? id : best;
            bestRank = rank < bestRank ? rank : bestRank;
        }
    }
    return best;
}

static void startOpeningOf(Resolver *resolver, Side side, OpeningCause cause)
{
    const Battle *battle = resolver->battle;
    emit(resolver,
         (Event){EVENT_OPENING, NO_ENTITY,
                 .turn = {side, cause == OPENING_AFTER_SIGHTING, cause == OPENING_AFTER_PLACING}});
    for (EntityId id = 0; id < battle->entities.count && cause == OPENING_AT_START; id++) {
        if (canAnnounce(battle, id, side) && isInContact(battle, id)) {
            giveActions(resolver, id);
        }
    }
    int limit =
        battle->afterPlacing ? battle->rules->deploymentLimit : battle->rules->sightingLimit;
    for (int joined = 0; joined < limit && cause != OPENING_AT_START; joined++) {
        EntityId id = nextToJoin(battle, side);
        if (id == NO_ENTITY) {
            break;
        }
        giveActions(resolver, id);
    }
}

bool startNextOpening(Resolver *resolver, OpeningCause cause)
{
    const Battle *battle = resolver->battle;
    bool isWizardsTurn = battle->turn % battle->map->sideCount == SIDE_WIZARDS;
    for (Side side = battle->opening + 1; side < battle->map->sideCount && isWizardsTurn; side++) {
        if (hasOpening(battle, side) ||
            (cause == OPENING_AFTER_PLACING && nextToJoin(battle, side) != NO_ENTITY)) {
            startOpeningOf(resolver, side, cause);
            return true;
        }
    }
    if (battle->opening != 0) {
        emit(resolver, (Event){EVENT_OPENING, NO_ENTITY, .turn = {.side = SIDE_WIZARDS}});
    }
    return false;
}
