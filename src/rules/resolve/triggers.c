/* The order of resolution.
 *
 * An effect changes the battle at once, but the triggers that it sets off only join a queue. The
 * queue runs, first in and first out, when the spell, the step or the start of the turn is done.
 * A trigger's own actions add to the same queue. So a blast hits all of its victims before any of
 * them reacts, and nothing here is recursive.
 *
 * Damage queues the dealer's `hit`, the victim's `hurt`, and then a check for death. The check
 * queues the victim's `death` and the killer's `kill`. A trigger is skipped if its bearer has gone
 * or has lost the status by its turn, unless it is about just that.
 *
 * Data can describe a chain that never ends. So each trigger that another has set off is counted,
 * and past a limit the rest are dropped. Death checks never are: on return, no entity is left
 * standing without hit points. */
#include "rules/resolve/triggers.h"

#include "base/fault_log.h"
#include "base/text.h"
#include "rules/resolve/auras.h"
#include "rules/resolve/damage.h"
#include "rules/resolve/effects.h"
#include "rules/resolve/knowledge.h"

enum { BASE_CHAIN_LIMIT = 1000, CHAIN_LIMIT_PER_ENTITY = 4 };
/* A few triggers with wide areas on a crowded map could otherwise fill the memory. */
enum { MAX_EVENTS_PER_COMMAND = 100000 };

void beginResolving(Resolver *resolver)
{
    resolver->knownEvents = resolver->auraEvents = resolver->events->count;
    resolver->eventLimit = resolver->events->count + MAX_EVENTS_PER_COMMAND;
    resolver->chainBudget =
        BASE_CHAIN_LIMIT + CHAIN_LIMIT_PER_ENTITY * resolver->battle->entities.count;
    if (resolver->battle->isView) {
        findFixedAuras(resolver);
    }
}

void endResolving(Resolver *resolver)
{
    ARRAY_FREE(&resolver->queue);
    ARRAY_FREE(&resolver->mapQueue);
    ARRAY_FREE(&resolver->fixedAuras);
}

static bool hasRoomForEvents(Resolver *resolver)
{
    if (resolver->events->count >= resolver->eventLimit) {
        reportFault(resolver->battle->rules->faults,
                    "Triggers were dropped, as one command reached the limit of 100000 events.");
    }
    return resolver->events->count < resolver->eventLimit;
}

bool extendChain(Resolver *resolver, const char *owner)
{
    if (resolver->chainBudget-- == 0) {
        Line message = formatLine(
            "'%.80s' is part of a chain of triggers that does not end. It was cut at the "
            "limit of %d in one command, plus %d for each unit and object. Give one of "
            "its triggers an 'if' or a 'times'.",
            owner, BASE_CHAIN_LIMIT, CHAIN_LIMIT_PER_ENTITY);
        reportFault(resolver->battle->rules->faults, message.text);
    }
    return resolver->chainBudget >= 0 && hasRoomForEvents(resolver);
}

void queueDeathCheck(Resolver *resolver, const ActionContext *context)
{
    ARRAY_PUSH(&resolver->queue,
               (PendingTrigger){.context = *context, .isChained = resolver->inTrigger});
}

static const EntityType *typeOrNull(const Battle *battle, EntityId id)
{
    return id == NO_ENTITY ? NULL : entityOf(battle, id)->type;
}

void addTriggerNote(Resolver *resolver, const Trigger *trigger, const ActionContext *context,
                    Verdict verdict, const char *key)
{
    const Battle *battle = resolver->battle;
    if (trigger->id && (verdict == VERDICT_RAN || resolver->notes->count < MAX_TRIGGER_NOTES)) {
        ARRAY_PUSH(resolver->notes,
                   (TriggerNote){trigger, verdict, key, typeOrNull(battle, context->self),
                                 typeOrNull(battle, context->other), context->at, roundOf(battle),
                                 resolver->events->count});
    }
}

Verdict testTrigger(Resolver *resolver, const Trigger *trigger, const ActionContext *context)
{
    if (!conditionHolds(resolver, trigger->condition, context)) {
        return VERDICT_CONDITION;
    }
    return trigger->chance == 0 || rollChance(resolver, context->self, trigger->chance)
               ? VERDICT_RAN
               : VERDICT_CHANCE;
}

static bool isStillCarried(const Battle *battle, const PendingTrigger *pending)
{
    TriggerKind kind = pending->trigger->when;
    EntityId self = pending->context.self;
    if (self == NO_ENTITY || kind == WHEN_DEATH ||
        (kind == WHEN_PICKUP && entityOf(battle, self)->type->kind == KIND_OBJECT)) {
        return true;
    }
    return !entityOf(battle, self)->gone && (!pending->carrier || kind == WHEN_EXPIRE ||
                                             findAttachment(battle, self, pending->carrier));
}

static void runShorthand(Action action, const PendingTrigger *pending)
{
    Effect effect = pending->trigger->actions.items[0];
    if (effect.kind == EFFECT_CAST) {
        effect.ability =
            pending->trigger->when == WHEN_DEATH ? pending->type->onDeath : pending->type->onPickup;
    } else if (effect.kind == EFFECT_SPAWN) {
        effect.type = pending->type->leaves;
    }
    runEffects(action, (EffectList){&effect, 1});
}

/* A relic is announced even if its bearer has just died, but only if it changes something. Its
 * announcement changes nothing itself, so it can be taken back. */
static void announceAndRun(Action action, const Trigger *trigger)
{
    Resolver *resolver = action.resolver;
    EntityId self = action.context->self;
    bool isRelic = action.carrier && action.carrier->isRelic;
    if (self != NO_ENTITY && (isRelic || !entityOf(resolver->battle, self)->gone)) {
        emit(resolver,
             (Event){.kind = EVENT_REACT, .entity = self, .status.status = action.carrier});
    }
    int announced = resolver->events->count;
    runEffects(action, trigger->actions);
    if (isRelic && resolver->events->count == announced) {
        resolver->events->count--;
    }
}

static Verdict testCarried(Resolver *resolver, const PendingTrigger *pending)
{
    const Trigger *trigger = pending->trigger;
    if (!isStillCarried(resolver->battle, pending)) {
        return VERDICT_BEARER_GONE;
    }
    if (trigger->times > 0 &&
        runsOf(resolver->battle, pending->context.self, trigger) >= trigger->times) {
        return VERDICT_USED_UP;
    }
    if (!(pending->isChained ? extendChain(resolver, pending->owner)
                             : hasRoomForEvents(resolver))) {
        return VERDICT_AT_LIMIT;
    }
    return testTrigger(resolver, trigger, &pending->context);
}

void runCarriedTrigger(Resolver *resolver, const PendingTrigger *pending)
{
    const Battle *battle = resolver->battle;
    const Trigger *trigger = pending->trigger;
    ActionContext context = pending->context;
    noteVerdict(resolver, trigger, &context, VERDICT_RAN, NULL);
    Action action = {resolver, &context, SOURCE_CARRIED, .carrier = pending->carrier,
                     .mapTrigger = -1};
    if (pending->isShorthand) {
        runShorthand(action, pending);
        return;
    }
    if (trigger->times > 0) {
        setVariable(resolver, context.self, trigger->counter,
                    counterFor(battle, trigger, runsOf(battle, context.self, trigger) + 1));
    }
    announceAndRun(action, trigger);
}

static void tryCarried(Resolver *resolver, const PendingTrigger *pending)
{
    Verdict verdict = testCarried(resolver, pending);
    if (verdict == VERDICT_RAN) {
        runCarriedTrigger(resolver, pending);
    } else {
        noteVerdict(resolver, pending->trigger, &pending->context, verdict, NULL);
    }
}

bool runTriggerQueue(Resolver *resolver)
{
    bool wasInTrigger = resolver->inTrigger;
    bool spotted = false;
    do {
        while (resolver->queueHead < resolver->queue.count) {
            PendingTrigger pending = resolver->queue.items[resolver->queueHead++];
            resolver->inTrigger = pending.trigger || pending.isChained;
            if (pending.trigger) {
                tryCarried(resolver, &pending);
            } else {
                checkDeath(resolver, &pending.context);
            }
        }
        resolver->queue.count = resolver->queueHead = 0;
        refreshAuras(resolver);
        spotted |= refreshKnowledge(resolver);
    } while (resolver->queue.count > 0);
    resolver->inTrigger = wasInTrigger;
    return spotted;
}
