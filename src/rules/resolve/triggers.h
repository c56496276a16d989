/* Setting off triggers, and running them. Private to src/rules. triggers.c gives the order. */
#pragma once

#include "rules/resolve/resolver.h"

/* About that entity, where it stands now. `other` may be NO_ENTITY. */
ActionContext contextOf(const Battle *battle, EntityId self, EntityId other);

/* About no entity and no tile, for a map's trigger. */
static inline ActionContext contextOfSide(Side side)
{
    return (ActionContext){NO_ENTITY, NO_ENTITY, side, .from = {-1, -1}, .at = {-1, -1}};
}

/* Each of these queues the matching triggers, and runs none. */

/* Those that `context->self` carries. */
void raiseCarried(Resolver *resolver, TriggerKind kind, const ActionContext *context);
/* The map's. `name` is the variable for `set` and the objective for `objective`, or else NULL. */
void raiseOnMap(Resolver *resolver, TriggerKind kind, const ActionContext *context,
                const char *name);
/* Both. */
void raiseTriggers(Resolver *resolver, TriggerKind kind, const ActionContext *context);
/* Those of whoever caused what `victim` describes, if that is another entity. The two change
 * places as self and other. */
void raiseForSource(Resolver *resolver, TriggerKind kind, const ActionContext *victim);
/* Those of the terrain `context->at`. Self is NO_ENTITY. */
void raiseOnTerrain(Resolver *resolver, TriggerKind kind, const ActionContext *context);
/* Those of each kind of terrain and each object under the unit, but not on the tiles of `except`.
 */
void raiseUnderUnit(Resolver *resolver, TriggerKind kind, EntityId unit, const Box *except);
/* An object's `on_pickup`, which its taker casts. */
void raisePickupAbility(Resolver *resolver, EntityId taker, const EntityType *item);
/* Queues a check that kills `context->self` if it then has no hit points. */
void queueDeathCheck(Resolver *resolver, const ActionContext *context);

/* Runs the queue until it is empty, and brings auras and knowledge up to date. Returns true if the
 * side to move has spotted an enemy. Effects must not call this. */
bool runTriggerQueue(Resolver *resolver);
/* Tests its condition and rolls its chance. VERDICT_RAN means that it is to run. */
Verdict testTrigger(Resolver *resolver, const Trigger *trigger, const ActionContext *context);
/* Counts and runs a carried trigger, with no test. */
void runCarriedTrigger(Resolver *resolver, const PendingTrigger *pending);
/* Counts one link of a chain that `owner`, an id, is adding to. Returns false, and reports it, if
 * the chain is at its limit. */
bool extendChain(Resolver *resolver, const char *owner);
/* True if a `round` trigger's `round` and `every` include the present round. */
bool isRoundOf(const Battle *battle, const Trigger *trigger);
/* True if a map's trigger runs at most once in a command, however often it is set off. */
bool runsOncePerCommand(const Trigger *trigger);

/* Call this only through noteVerdict(). */
void addTriggerNote(Resolver *resolver, const Trigger *trigger, const ActionContext *context,
                    Verdict verdict, const char *key);

/* Records what became of a trigger, if triggers are being traced. `key` is as in TriggerNote. */
static inline void noteVerdict(Resolver *resolver, const Trigger *trigger,
                               const ActionContext *context, Verdict verdict, const char *key)
{
    if (resolver->notes) {
        addTriggerNote(resolver, trigger, context, verdict, key);
    }
}
