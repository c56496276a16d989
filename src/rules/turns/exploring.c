#include "rules/turns/exploring.h"

#include "rules/resolve/knowledge.h"
#include "rules/turns/opening.h"

static bool keepsFightGoing(const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    if (isEnemyOf(battle, unit, SIDE_WIZARDS)) {
        return unit->alerted || typeKnownBy(battle, SIDE_WIZARDS, id);
    }
    bool isSeen = false;
    for (Side side = 0; side < battle->map->sideCount && isUnitOf(unit, SIDE_WIZARDS); side++) {
        isSeen |= !battle->isView && areHostile(battle->map, side, SIDE_WIZARDS) &&
                  typeKnownBy(battle, side, id);
    }
    return isSeen;
}

bool isCalm(const Battle *battle)
{
    for (int i = 0; i < battle->attachments.count; i++) {
        const Attachment *held = &battle->attachments.items[i];
        if (held->status->damage > 0 && held->turns > 0 &&
            entityOf(battle, held->owner)->side == SIDE_WIZARDS) {
            return false;
        }
    }
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (keepsFightGoing(battle, id)) {
            return false;
        }
    }
    return battle->delayedCasts.count == 0;
}

static void giveFullActions(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnitOf(unit, SIDE_WIZARDS) &&
            (unit->ap != statOf(unit, STAT_AP) || unit->interrupted || unit->moves > 0)) {
            emit(resolver,
                 (Event){.kind = EVENT_READY, .entity = id, .actions = statOf(unit, STAT_AP)});
        }
    }
}

static void restSquad(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    giveFullActions(resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        bool isCooling = false;
        for (int slot = 0; slot < MAX_ABILITIES && isUnitOf(unit, SIDE_WIZARDS); slot++) {
            isCooling |= unit->readyAt[slot] > battle->turn;
        }
        if (isCooling) {
            emit(resolver, (Event){.kind = EVENT_RECHARGE, .entity = id});
        }
    }
}

void finishWalk(Resolver *resolver)
{
    restSquad(resolver);
    listenForEnemies(resolver);
}

void updateExploring(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    bool mayStart = battle->explores && resolver->roundBegan && sideToMove(battle) == SIDE_WIZARDS;
    if (battle->isView || battle->outcome != OUTCOME_OPEN || !(battle->exploring || mayStart) ||
        isCalm(battle) == battle->exploring) {
        return;
    }
    emit(resolver,
         (Event){.kind = EVENT_EXPLORE, .entity = NO_ENTITY, .exploring = !battle->exploring});
    if (battle->exploring) {
        restSquad(resolver);
    } else {
        giveFullActions(resolver);
        startNextOpening(resolver, OPENING_AFTER_SIGHTING);
    }
}
