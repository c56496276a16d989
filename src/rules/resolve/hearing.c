/* Last known positions of enemies that are out of sight: when they expire, and which enemies are
 * heard. */
#include <limits.h>

#include "rules/query/side_view.h"
#include "rules/resolve/knowledge.h"

/* The squared distance from `tile` to the side's nearest unit. */
static int squaredDistanceToSide(const Battle *battle, Side side, Point tile)
{
    int nearest = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnitOf(entityOf(battle, id), side)) {
            nearest = minInt(nearest, squaredDistance(entityOf(battle, id)->at, tile));
        }
    }
    return nearest;
}

bool isLastKnownStale(const Battle *battle, const LastKnownPosition *lastKnown, Side listener)
{
    return lastKnown->heard || battle->turn - lastKnown->turn > 2 * battle->rules->memoryRounds ||
           squaredDistanceToSide(battle, listener, lastKnown->at) <= 2;
}

static void forgetStalePositions(Resolver *resolver, Side listener)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (enemy->lastKnown.active && enemy->side != listener &&
            isLastKnownStale(battle, &enemy->lastKnown, listener)) {
            emit(resolver, (Event){.kind = EVENT_LAST_KNOWN, .entity = id});
        }
    }
}

static void emitHeard(Resolver *resolver, EntityId id)
{
    Point at = entityOf(resolver->battle, id)->at;
    emit(resolver,
         (Event){
             .kind = EVENT_LAST_KNOWN, .entity = id, .lastKnown.at = at, .lastKnown.heard = true});
}

/* By straight-line distance. NO_ENTITY if there is none, or the listener has no units. */
static EntityId nearestEnemy(const Battle *battle, Side listener, bool heardAlready)
{
    EntityId nearest = NO_ENTITY;
    int nearestGap = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (isUnitOf(enemy, otherSide(listener)) && (enemy->lastKnown.heard || !heardAlready)) {
            int gap = squaredDistanceToSide(battle, listener, enemy->at);
            nearest = gap < nearestGap ? id : nearest;
            nearestGap = minInt(gap, nearestGap);
        }
    }
    return nearest;
}

void listenForEnemies(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Side listener = sideToMove(battle);
    if (battle->isView) {
        return;
    }
    /* In a maze, the route to one enemy may pass nearer to another, so a side could walk back
     * and forth between the two. After many rounds without a hit, it keeps hearing the same one. */
    enum { LONG_QUIET_ROUNDS = 12 };
    int overdue = (battle->turn - battle->lastHitTurn) / 2 - battle->rules->quietRounds;
    EntityId heard =
        overdue >= LONG_QUIET_ROUNDS ? nearestEnemy(battle, listener, true) : NO_ENTITY;
    forgetStalePositions(resolver, listener);
    bool lastFew = battle->stats[otherSide(listener)].alive <= battle->rules->lastFew;
    if ((!lastFew && overdue < 0) || seesEnemy(battle, listener)) {
        return;
    }
    if (lastFew) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            if (isUnitOf(entityOf(battle, id), otherSide(listener))) {
                emitHeard(resolver, id);
            }
        }
        return;
    }
    heard = heard != NO_ENTITY ? heard : nearestEnemy(battle, listener, false);
    if (heard != NO_ENTITY) {
        emitHeard(resolver, heard);
    }
}
