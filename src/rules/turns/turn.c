/* A turn starts in this order:
 *
 *   1. The side's units get their actions.
 *   2. Their statuses deal damage. Then the `round` triggers run, if it is a new round, and `turn`.
 *   3. Terrain whose time is up changes back, and intents and other delayed casts land.
 *   4. Statuses that the side gave itself end, if this was their last turn.
 *   5. The side listens for enemies.
 *
 * It ends with the `turn_end` triggers, after which the other statuses in their last turn end.
 * Steps 1 and 2 come before anything can give a status, so each status works on exactly as many
 * turns as it was given for.
 *
 * Within a step, entities come in the reading order of their tiles. Their ids would give another
 * order in a view, and the forecast of a turn's end must be what happens. */
#include "rules/turns/turn.h"

#include <stdlib.h>

#include "rules/resolve/damage.h"
#include "rules/resolve/intent_landing.h"
#include "rules/resolve/knowledge.h"
#include "rules/resolve/order_changes.h"
#include "rules/resolve/statuses.h"
#include "rules/resolve/terrain.h"
#include "rules/resolve/triggers.h"

static bool isMoving(const Battle *battle, EntityId id)
{
    return isUnitOf(entityOf(battle, id), sideToMove(battle));
}

typedef struct PlacedEntity {
    int place;
    EntityId id;
} PlacedEntity;

typedef ARRAY(PlacedEntity) ReadingOrder;

static int comparePlaces(const void *a, const void *b)
{
    const PlacedEntity *first = a;
    const PlacedEntity *second = b;
    /* Each system's qsort() orders ties in its own way. */
    return first->place != second->place ? first->place - second->place : first->id - second->id;
}

/* The units of the side or, for SIDE_NONE, all that has a trigger of that kind. The caller frees
 * it.
 */
static ReadingOrder listInReadingOrder(const Battle *battle, Side side, TriggerKind kind)
{
    ReadingOrder order = {0};
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *entity = entityOf(battle, id);
        if (side == SIDE_NONE ? !entity->gone && (entity->triggerKinds & 1U << kind)
                              : isUnitOf(entity, side)) {
            ARRAY_PUSH(&order, (PlacedEntity){
                                   2 * tileIndex(battle->map, entity->at) + isObject(entity), id});
        }
    }
    if (order.count > 1) {
        qsort(order.items, (size_t)order.count, sizeof *order.items, comparePlaces);
    }
    return order;
}

static ReadingOrder listUnits(const Battle *battle, Side side)
{
    return listInReadingOrder(battle, side, WHEN_TURN);
}

static void raiseOnEveryone(Resolver *resolver, TriggerKind kind)
{
    ReadingOrder order = listInReadingOrder(resolver->battle, SIDE_NONE, kind);
    for (int i = 0; i < order.count; i++) {
        ActionContext context = contextOf(resolver->battle, order.items[i].id, NO_ENTITY);
        raiseCarried(resolver, kind, &context);
    }
    ARRAY_FREE(&order);
}

static void raiseOnSide(Resolver *resolver, TriggerKind kind)
{
    const Battle *battle = resolver->battle;
    ReadingOrder units = listUnits(battle, sideToMove(battle));
    for (int i = 0; i < units.count; i++) {
        ActionContext context = contextOf(battle, units.items[i].id, NO_ENTITY);
        raiseCarried(resolver, kind, &context);
        raiseUnderUnit(resolver, kind, units.items[i].id, NULL);
    }
    ARRAY_FREE(&units);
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

typedef ARRAY(Attachment) Attachments;

/* A copy, as each may be removed on the way. The caller frees it. */
static Attachments listAttachments(const Battle *battle, Side side)
{
    Attachments list = {0};
    ReadingOrder units =
        battle->attachments.count > 0 ? listUnits(battle, side) : (ReadingOrder){0};
    for (int i = 0; i < units.count; i++) {
        AttachmentList held = attachmentsOf(battle, units.items[i].id);
        for (int n = 0; n < held.count; n++) {
            ARRAY_PUSH(&list, held.items[n]);
        }
    }
    ARRAY_FREE(&units);
    return list;
}

/* Ends those of the side's that have no turns left: all of them, or only those that end early. */
static void endStatuses(Resolver *resolver, Side side, bool atTurnStart)
{
    Attachments list = listAttachments(resolver->battle, side);
    for (int i = 0; i < list.count; i++) {
        const Attachment *held = &list.items[i];
        if (held->turns == 0 && (held->endsAtTurnStart || !atTurnStart)) {
            removeStatus(resolver, held->owner, held->status, NO_ENTITY);
        }
    }
    ARRAY_FREE(&list);
    runTriggerQueue(resolver);
}

static void dealStatusDamage(Resolver *resolver)
{
    Attachments list = listAttachments(resolver->battle, sideToMove(resolver->battle));
    for (int i = 0; i < list.count; i++) {
        const Status *status = list.items[i].status;
        dealDamage(resolver, &(Harm){NO_ENTITY, .status = status, .element = status->element},
                   list.items[i].owner, status->damage);
    }
    ARRAY_FREE(&list);
}

void endSideTurn(Resolver *resolver)
{
    advancePatrols(resolver);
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

static void openOrStartPlay(Resolver *resolver, OpeningCause cause)
{
    if (!startNextOpening(resolver, cause) && cause != OPENING_AFTER_SIGHTING) {
        runTurnTriggers(resolver);
    }
}

void continueOpening(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    openOrStartPlay(resolver, battle->afterSighting  ? OPENING_AFTER_SIGHTING
                              : battle->afterPlacing ? OPENING_AFTER_PLACING
                                                     : OPENING_AT_START);
}

void beginBattle(Resolver *resolver, OpeningCause cause)
{
    raiseOnEveryone(resolver, WHEN_SPAWN);
    runTriggerQueue(resolver);
    openOrStartPlay(resolver, cause);
}
