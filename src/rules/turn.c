/* The passing of play from one side to the other. */
#include "rules/knowledge.h"
#include "rules/resolve.h"

void landStrikes(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->strikeCount; i++) {
        Strike strike = battle->strikes[i];
        if (strike.turn <= battle->turn) {
            emit(resolver, (Event){.kind = EVENT_UNMARK, .amount = i});
            Blow blow = {strike.caster, strike.side, strike.ability, .from = strike.at,
                         .at = strike.at};
            landBlow(resolver, &blow, false);
            settleHarm(resolver);
            i = -1; /* a death may have cancelled others */
        }
    }
}

static void tickStatuses(Resolver *resolver, EntityId id)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < MAX_STATUSES; i++) {
        const Entity *unit = entityOf(battle, id);
        const Status *status = unit->statuses[i].status;
        if (status && unit->statuses[i].until <= battle->turn) {
            emit(resolver, (Event){.kind = EVENT_STATUS_OFF, .entity = id, .status = status});
        } else if (status && unit->side == sideToMove(battle)) {
            dealDamage(resolver, &(Blow){.source = NO_ENTITY, .status = status}, id,
                       status->damage);
        }
    }
}

void resolveNewTurn(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Side side = otherSide(sideToMove(battle));
    emit(resolver, (Event){.kind = EVENT_TURN, .side = side});
    landStrikes(resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnit(entityOf(battle, id))) {
            tickStatuses(resolver, id);
        }
    }
    settleHarm(resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnitOf(unit, side)) {
            emit(resolver,
                 (Event){.kind = EVENT_READY, .entity = id, .amount = actionsPerTurn(unit)});
        }
    }
    listenForEnemies(resolver);
}
