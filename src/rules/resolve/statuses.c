#include "rules/resolve/statuses.h"

#include "rules/resolve/effects.h"
#include "rules/resolve/triggers.h"

static void raiseAbout(Resolver *resolver, TriggerKind kind, EntityId id, const Status *status,
                       EntityId source)
{
    ActionContext context = contextOf(resolver->battle, id, source);
    context.status = status;
    raiseTriggers(resolver, kind, &context);
    if (kind == WHEN_STATUS) {
        raiseForSource(resolver, WHEN_INFLICT, &context);
    }
}

/* So that a trigger with `times` runs as often again. */
static void resetCounters(Resolver *resolver, EntityId id, const Status *status)
{
    for (int i = 0; i < status->features.triggers.count; i++) {
        const Trigger *trigger = &status->features.triggers.items[i];
        if (trigger->times > 0) {
            setVariable(resolver, id, trigger->counter, 0);
        }
    }
}

void giveStatus(Resolver *resolver, EntityId id, const Status *status, int turns, EntityId source)
{
    const Battle *battle = resolver->battle;
    const Entity *unit = entityOf(battle, id);
    if (!isUnit(unit) || (unit->hp <= 0 && !resolver->inTrigger) ||
        isImmuneTo(battle, id, status)) {
        return;
    }
    const Attachment *held = findAttachment(battle, id, status);
    turns = held && held->turns == PERMANENT ? PERMANENT : turns;
    StatusEvent given = {status, turns,
                         .endsAtTurnStart = turns >= 0 && unit->side == sideToMove(battle)};
    emit(resolver, (Event){.kind = EVENT_STATUS_ON, .entity = id, .status = given});
    resetCounters(resolver, id, status);
    raiseAbout(resolver, WHEN_STATUS, id, status, source);
}

void removeStatus(Resolver *resolver, EntityId id, const Status *status, EntityId source)
{
    /* First, while the unit still has the status's own triggers. */
    raiseAbout(resolver, WHEN_EXPIRE, id, status, source);
    emit(resolver, (Event){.kind = EVENT_STATUS_OFF, .entity = id, .status.status = status});
}
