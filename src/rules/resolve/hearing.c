/* Last known positions of enemies that are out of sight: when they expire, and which enemies are
 * heard. A neutral side is never heard, as nobody has to find it. */
#include <limits.h>

#include "rules/query/side_view.h"
#include "rules/resolve/knowledge.h"

static void forgetStalePositions(Resolver *resolver, Team listener)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const LastKnownPosition *lastKnown = &beliefOf(battle, listener, id)->lastKnown;
        if (lastKnown->active && isLastKnownStale(battle, lastKnown, listener)) {
            emit(resolver,
                 (Event){.kind = EVENT_LAST_KNOWN, .entity = id, .lastKnown.side = listener});
        }
    }
}

static void emitHeard(Resolver *resolver, Team listener, EntityId id)
{
    emit(resolver, (Event){.kind = EVENT_LAST_KNOWN,
                           .entity = id,
                           .lastKnown = {listener, true, entityOf(resolver->battle, id)->at, 0}});
}

static bool isAudible(const Battle *battle, Team listener, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    return isEnemyOf(battle, unit, listener) && !battle->map->sides[unit->side].neutral;
}

/* By straight-line distance. NO_ENTITY if there is none, or the listener has no units. */
static EntityId nearestEnemy(const Battle *battle, Team listener, bool heardAlready)
{
    EntityId nearest = NO_ENTITY;
    int nearestGap = INT_MAX;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isAudible(battle, listener, id) &&
            (beliefOf(battle, listener, id)->lastKnown.heard || !heardAlready)) {
            int gap = squaredDistanceToTeam(battle, listener, entityOf(battle, id)->at);
            nearest = gap < nearestGap ? id : nearest;
            nearestGap = minInt(gap, nearestGap);
        }
    }
    return nearest;
}

/* How many enemies the team believes that it still has to beat. The true number would tell it of
 * those that have arrived unseen. */
static int countKnownEnemies(const Battle *battle, Team listener)
{
    int count = 0;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Belief *belief = beliefOf(battle, listener, id);
        count += belief->counted && areHostile(battle->map, belief->side, listener) &&
                 !battle->map->sides[belief->side].neutral;
    }
    return count;
}

static bool seesAudibleEnemy(const Battle *battle, Team listener)
{
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isAudible(battle, listener, id) && typeKnownBy(battle, listener, id)) {
            return true;
        }
    }
    return false;
}

/* Returns false if none of them is really left. */
static bool hearKnownEnemies(Resolver *resolver, Team listener)
{
    const Battle *battle = resolver->battle;
    bool heardAny = false;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isAudible(battle, listener, id) && beliefOf(battle, listener, id)->counted) {
            emitHeard(resolver, listener, id);
            heardAny = true;
        }
    }
    return heardAny;
}

void listenForEnemies(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Team listener = battle->map->teams[sideToMove(battle)];
    if (battle->isView) {
        return;
    }
    /* In a maze, the route to one enemy may pass nearer to another, so a side could walk back
     * and forth between the two. After many rounds without a hit, it keeps hearing the same one. */
    enum { LONG_QUIET_ROUNDS = 12 };
    int overdue = (battle->turn - battle->teams[listener].lastHitTurn) / battle->map->sideCount -
                  battle->rules->quietRounds;
    EntityId heard =
        overdue >= LONG_QUIET_ROUNDS ? nearestEnemy(battle, listener, true) : NO_ENTITY;
    forgetStalePositions(resolver, listener);
    if (seesAudibleEnemy(battle, listener) || battle->map->sides[sideToMove(battle)].neutral) {
        return;
    }
    bool lastFew = countKnownEnemies(battle, listener) <= battle->rules->lastFew;
    if (lastFew ? !hearKnownEnemies(resolver, listener) : overdue >= 0) {
        heard = heard != NO_ENTITY ? heard : nearestEnemy(battle, listener, false);
        if (heard != NO_ENTITY) {
            emitHeard(resolver, listener, heard);
        }
    }
}
