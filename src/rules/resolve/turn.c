/* Starts the other side's turn. In order: delayed casts land, statuses expire or deal damage,
 * units get their actions, and the side listens for enemies. */
#include "rules/resolve/knowledge.h"
#include "rules/resolve/steps.h"

void landDelayedCasts(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->delayedCastCount; i++) {
        DelayedCast delayed = battle->delayedCasts[i];
        if (delayed.turn <= battle->turn) {
            emit(resolver, (Event){.kind = EVENT_UNMARK, .index = i});
            Hit hit = {delayed.caster, delayed.side, delayed.ability, .from = delayed.at,
                       .at = delayed.at};
            landHit(resolver, &hit, false);
            resolveDamageQueue(resolver);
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
            emit(resolver,
                 (Event){.kind = EVENT_STATUS_OFF, .entity = id, .status.status = status});
        } else if (status && unit->side == sideToMove(battle)) {
            dealDamage(resolver, &(Hit){.source = NO_ENTITY, .status = status}, id, status->damage);
        }
    }
}

void resolveNewTurn(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    Side side = otherSide(sideToMove(battle));
    emit(resolver, (Event){.kind = EVENT_TURN, .turn.side = side});
    landDelayedCasts(resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        if (isUnit(entityOf(battle, id))) {
            tickStatuses(resolver, id);
        }
    }
    resolveDamageQueue(resolver);
    for (EntityId id = 0; id < battle->entities.count; id++) {
        const Entity *unit = entityOf(battle, id);
        if (isUnitOf(unit, side)) {
            emit(resolver,
                 (Event){.kind = EVENT_READY, .entity = id, .actions = actionsPerTurn(unit)});
        }
    }
    listenForEnemies(resolver);
}
