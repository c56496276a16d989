/* The recording is played through, and each event is judged on the battle just before it. */
#include "run/feats/battle_goals.h"

#include <stdlib.h>
#include <string.h>

#include "match/standing_entries.h"

typedef struct Counter {
    const FeatGoal *goal;
    Battle battle;
    int round, count, most;
    ARRAY(EntityId) counted; /* the enemies whose status has been counted */
    EntityId reacting;       /* whose reaction has yet to hit, or NO_ENTITY */
    EntityId unwatching;     /* who has lost the status since the last cast, or NO_ENTITY */
} Counter;

static bool isEnemyUnit(const Battle *battle, EntityId id)
{
    return isUnit(entityOf(battle, id)) && isEnemyOf(battle, entityOf(battle, id), SIDE_WIZARDS);
}

static bool isSquadSide(const Battle *battle, Side side)
{
    return side != SIDE_NONE && areAllied(battle->map, side, SIDE_WIZARDS);
}

static bool isWanted(const Counter *counter, EntityId id)
{
    const FeatGoal *goal = counter->goal;
    return (!goal->type || strcmp(goal->type->id, entityOf(&counter->battle, id)->type->id) == 0) &&
           (!goal->tag || hasTag(&counter->battle, id, goal->tag));
}

static bool isNewStatus(Counter *counter, const Event *event)
{
    for (int i = 0; i < counter->counted.count; i++) {
        if (counter->counted.items[i] == event->entity) {
            if (event->kind == EVENT_DEATH) { /* its id may be used again */
                ARRAY_REMOVE(&counter->counted, i, 1);
            }
            return false;
        }
    }
    bool isNew = event->kind == EVENT_STATUS_ON && event->status.status == counter->goal->status &&
                 isEnemyUnit(&counter->battle, event->entity);
    if (isNew) {
        ARRAY_PUSH(&counter->counted, event->entity);
    }
    return isNew;
}

/* A status's own trigger says so. One that `reacts` only shoots, and ends first unless it is
 * permanent. */
static bool startsReaction(Counter *counter, const Event *event)
{
    const Status *status = counter->goal->status;
    bool hasJustEnded = counter->unwatching == event->entity;
    if (event->kind == EVENT_STATUS_OFF && event->status.status == status) {
        counter->unwatching = event->entity;
    } else if (event->kind == EVENT_CAST) {
        counter->unwatching = NO_ENTITY;
        return event->cast.isReaction && status->reacts &&
               (hasJustEnded || findAttachment(&counter->battle, event->entity, status));
    }
    return event->kind == EVENT_REACT && event->status.status == status;
}

static bool isReactionHit(Counter *counter, const Event *event)
{
    const Battle *battle = &counter->battle;
    if (startsReaction(counter, event) &&
        isSquadSide(battle, entityOf(battle, event->entity)->side)) {
        counter->reacting = event->entity;
    }
    bool hits = event->kind == EVENT_DAMAGE && counter->reacting != NO_ENTITY &&
                event->damage.source == counter->reacting && isEnemyUnit(battle, event->entity);
    if (hits || event->kind == EVENT_TURN ||
        (event->kind == EVENT_MISS && event->entity == counter->reacting)) {
        counter->reacting = NO_ENTITY;
    }
    return hits;
}

static bool countsBefore(Counter *counter, const Event *event)
{
    const Battle *battle = &counter->battle;
    switch (counter->goal->kind) {
    case FEAT_COLLISIONS:
        return event->kind == EVENT_BUMP && isEnemyUnit(battle, event->entity);
    case FEAT_STATUSES:
        return isNewStatus(counter, event);
    case FEAT_REACTIONS:
        return isReactionHit(counter, event);
    case FEAT_KILLS:
        return event->kind == EVENT_DEATH && isEnemyUnit(battle, event->entity) &&
               isWanted(counter, event->entity);
    default:
        return false;
    }
}

/* A spawn has no entity to judge until it has been applied. An object belongs to whoever moves. */
static bool countsAfter(const Counter *counter, const Event *event)
{
    const Battle *battle = &counter->battle;
    return counter->goal->kind == FEAT_SPAWNS && event->kind == EVENT_SPAWN &&
           isSquadSide(battle,
                       event->spawn.side == SIDE_NONE ? sideToMove(battle) : event->spawn.side) &&
           isWanted(counter, event->entity);
}

static void countEvents(Counter *counter, EventList events)
{
    counter->reacting = counter->unwatching = NO_ENTITY;
    for (int i = 0; i < events.count; i++) {
        if (counter->goal->within == WITHIN_ROUND && roundOf(&counter->battle) != counter->round) {
            counter->round = roundOf(&counter->battle);
            counter->count = counter->counted.count = 0;
        }
        counter->count += countsBefore(counter, &events.items[i]);
        applyEvent(&counter->battle, &events.items[i]);
        counter->count += countsAfter(counter, &events.items[i]);
        counter->most = maxInt(counter->most, counter->count);
    }
}

int countInBattle(const FeatGoal *goal, const Recording *recording)
{
    Counter counter = {.goal = goal};
    bool *stands = findStandingEntries(recording, recording->entries.count);
    seekRecording(recording, 1, &counter.battle);
    for (int i = 1; i < recording->entries.count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&counter.battle, entry->snapshot);
        } else if (stands[i]) {
            countEvents(&counter, eventsOfEntry(recording, entry));
        }
    }
    free(stands);
    freeBattle(&counter.battle);
    ARRAY_FREE(&counter.counted);
    return counter.most;
}
