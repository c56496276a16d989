/* Leads on enemies that are out of sight: when old ones go cold, and who is heard. */
#include <limits.h>

#include "rules/query/side_view.h"
#include "rules/resolve/knowledge.h"

/* The squared distance from `tile` to the side's nearest unit. */
static int gapToSide(const Battle *battle, Side side, Point tile)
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
           gapToSide(battle, listener, lastKnown->at) <= 2;
}

static void dropColdTrails(Resolver *resolver, Side listener)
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

static void hear(Resolver *resolver, EntityId id)
{
    Point at = entityOf(resolver->battle, id)->at;
    emit(resolver,
         (Event){
             .kind = EVENT_LAST_KNOWN, .entity = id, .lastKnown.at = at, .lastKnown.heard = true});
}

/* As the crow flies. NO_ENTITY if there is none, or nobody is left to listen. */
static EntityId nearestEnemy(const Battle *battle, Side listener, bool heardAlready)
{
    EntityId nearest = NO_ENTITY;
    int nearestGap = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *enemy = entityOf(battle, id);
        if (isUnitOf(enemy, otherSide(listener)) && (enemy->lastKnown.heard || !heardAlready)) {
            int gap = gapToSide(battle, listener, enemy->at);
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
    /* In a maze the way to one enemy may lead nearer to another, and the way to that one back
     * again. So once a lull has dragged on, a side keeps hearing the same enemy. */
    enum { DRAGS_ON = 12 };
    int overdue = (battle->turn - battle->lastHitTurn) / 2 - battle->rules->quietRounds;
    EntityId heard = overdue >= DRAGS_ON ? nearestEnemy(battle, listener, true) : NO_ENTITY;
    dropColdTrails(resolver, listener);
    bool lastFew = battle->stats[otherSide(listener)].alive <= battle->rules->lastFew;
    if ((!lastFew && overdue < 0) || seesEnemy(battle, listener)) {
        return;
    }
    if (lastFew) {
        for (EntityId id = 0; id < battle->entities.count; id++) {
            if (isUnitOf(entityOf(battle, id), otherSide(listener))) {
                hear(resolver, id);
            }
        }
        return;
    }
    heard = heard != NO_ENTITY ? heard : nearestEnemy(battle, listener, false);
    if (heard != NO_ENTITY) {
        hear(resolver, heard);
    }
}
