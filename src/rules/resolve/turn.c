/* A turn starts in this order:
 *
 *   1. The side's units get their actions.
 *   2. Their statuses deal damage. Then the `round` triggers run, if it is a new round, and `turn`.
 *   3. Terrain whose time is up changes back, and delayed casts land.
 *   4. Statuses that the side gave itself end, if this was their last turn.
 *   5. The side listens for enemies.
 *
 * It ends with the `turn_end` triggers, after which the other statuses in their last turn end.
 * Steps 1 and 2 come before anything can give a status, so each status works on exactly as many
 * turns as it was given for. */
#include "rules/resolve/turn.h"

#include "rules/resolve/casting.h"
#include "rules/resolve/damage.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/statuses.h"
#include "rules/resolve/terrain.h"
#include "rules/resolve/triggers.h"

static bool isMoving(const Battle *battle, EntityId id)
{
    return isUnitOf(entityOf(battle, id), sideToMove(battle));
}

static void raiseOnEveryone(Resolver *resolver, TriggerKind kind)
{
    for (EntityId id = 0; id < resolver->battle->entities.count; id++) {
        ActionContext context = contextOf(resolver->battle, id, NO_ENTITY);
        raiseCarried(resolver, kind, &context);
    }
}

static void raiseOnSide(Resolver *resolver, TriggerKind kind)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isMoving(battle, id)) {
            ActionContext context = contextOf(battle, id, NO_ENTITY);
            raiseCarried(resolver, kind, &context);
            raiseUnderUnit(resolver, kind, id, NULL);
        }
    }
    ActionContext nobody = contextOfSide(sideToMove(battle));
    raiseOnMap(resolver, kind, &nobody, NULL);
}

static void runTurnTriggers(Resolver *resolver)
{
    if (sideToMove(resolver->battle) == SIDE_WIZARDS) {
        resolver->roundBegan = true;
        raiseOnEveryone(resolver, WHEN_ROUND);
    }
    raiseOnSide(resolver, WHEN_TURN);
    runTriggerQueue(resolver);
}

/* Ends those of the side's that have no turns left: all of them, or only those that end early. */
static void endStatuses(Resolver *resolver, Side side, bool atTurnStart)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->attachments.count;) {
        const Attachment *held = &battle->attachments.items[i];
        if (held->turns == 0 && (held->endsAtTurnStart || !atTurnStart) &&
            entityOf(battle, held->owner)->side == side) {
            removeStatus(resolver, held->owner, held->status, NO_ENTITY);
        } else {
            i++;
        }
    }
    runTriggerQueue(resolver);
}

/* A shield may be used up on the way, so the statuses are listed first. */
static void dealStatusDamage(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    ARRAY(Attachment) harmful = {0};
    for (int i = 0; i < battle->attachments.count; i++) {
        const Attachment *held = &battle->attachments.items[i];
        if (held->status->damage > 0 && isMoving(battle, held->owner)) {
            ARRAY_PUSH(&harmful, *held);
        }
    }
    for (int i = 0; i < harmful.count; i++) {
        const Status *status = harmful.items[i].status;
        dealDamage(resolver, &(Harm){NO_ENTITY, .status = status, .element = status->element},
                   harmful.items[i].owner, status->damage);
    }
    ARRAY_FREE(&harmful);
}

void endSideTurn(Resolver *resolver)
{
    raiseOnSide(resolver, WHEN_TURN_END);
    runTriggerQueue(resolver);
    endStatuses(resolver, sideToMove(resolver->battle), false);
}

/* The wizards and the ghosts always have their turns, as a map may be about to send them units. */
static Side nextSide(const Battle *battle)
{
    Side side = (sideToMove(battle) + 1) % battle->map->sideCount;
    while (side > SIDE_GHOSTS && countUnits(battle, side) == 0) {
        side = (side + 1) % battle->map->sideCount;
    }
    return side;
}

void startNextTurn(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    /* A unit that changed sides in a status's last turn still has it. */
    endStatuses(resolver, nextSide(battle), false);
    emit(resolver, (Event){.kind = EVENT_TURN, .turn.side = nextSide(battle)});
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isMoving(battle, id)) {
            emit(resolver, (Event){.kind = EVENT_READY,
                                   .entity = id,
                                   .actions = statOf(entityOf(battle, id), STAT_AP)});
        }
    }
    dealStatusDamage(resolver);
    runTurnTriggers(resolver);
    endTimedTerrain(resolver);
    runTriggerQueue(resolver);
    landDelayedCasts(resolver);
    endStatuses(resolver, sideToMove(battle), true);
    listenForEnemies(resolver);
}

void startFirstTurn(Resolver *resolver)
{
    raiseOnEveryone(resolver, WHEN_SPAWN);
    runTurnTriggers(resolver);
}
