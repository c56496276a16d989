#include "rules/resolve/intent_landing.h"

#include "base/fault_log.h"
#include "rules/resolve/casting.h"
#include "rules/resolve/selection.h"
#include "rules/resolve/triggers.h"

void addDelayedCast(Resolver *resolver, const Landing *landing, bool reaction)
{
    const Battle *battle = resolver->battle;
    if (battle->delayedCasts.count == MAX_DELAYED_CASTS) {
        reportFault(
            battle->rules->faults,
            "A delayed ability was not cast, as the limit of 1024 were already waiting to land.");
        return;
    }
    DelayedCast cast = delayedCastFor(battle, landing);
    emit(resolver,
         (Event){.kind = EVENT_MARK,
                 .entity = cast.caster,
                 .cast = {cast.ability, landing->from, cast.at, .landingTurn = cast.turn,
                          .target = cast.target, .side = cast.side, .isReaction = reaction}});
}

static void unmark(Resolver *resolver, int index, UnmarkReason reason)
{
    emit(resolver, (Event){.kind = EVENT_UNMARK, .entity = NO_ENTITY, .unmark = {index, reason}});
}

void cancelDelayedCasts(Resolver *resolver, EntityId unit, bool lockedOnIt)
{
    for (int i = resolver->battle->delayedCasts.count - 1; i >= 0; i--) {
        const DelayedCast *cast = &resolver->battle->delayedCasts.items[i];
        if (cast->caster == unit || (lockedOnIt && isLockedOn(cast, unit))) {
            unmark(resolver, i, UNMARK_CANCELLED);
        }
    }
}

void doCancel(const Action *action)
{
    if (!hasTrait(targetOf(action), TRAIT_BOSS)) {
        cancelDelayedCasts(action->resolver, action->target, false);
    }
}

/* Each is cancelled and announced again, so it lands after the others. */
void doDivert(const Action *action)
{
    const Battle *battle = battleOf(action);
    const Entity *self = livingSelfOf(action);
    int left = self && action->target != action->context->self ? battle->delayedCasts.count : 0;
    for (int i = 0; left > 0; left--) {
        DelayedCast cast = battle->delayedCasts.items[i];
        if (!isLockedOn(&cast, action->target) || !areHostile(battle->map, cast.side, self->side)) {
            i++;
            continue;
        }
        Point from = cast.caster == NO_ENTITY ? self->at : entityOf(battle, cast.caster)->at;
        unmark(action->resolver, i, UNMARK_CANCELLED);
        emit(action->resolver,
             (Event){.kind = EVENT_MARK,
                     .entity = cast.caster,
                     .cast = {cast.ability, from, self->at, .landingTurn = cast.turn,
                              .target = action->context->self, .side = cast.side}});
    }
}

UnmarkReason reasonForLanding(const Battle *battle, const Landing *landing)
{
    if (!isAnnouncedAttack(landing->ability) || landing->side == SIDE_NONE) {
        return UNMARK_LANDS;
    }
    EntityIds victims = {0};
    findVictims(battle, landing, &victims);
    bool hits = false;
    for (int i = 0; i < victims.count; i++) {
        hits |= isEnemyOf(battle, entityOf(battle, victims.items[i]), landing->side) &&
                typeKnownBy(battle, landing->side, victims.items[i]);
    }
    ARRAY_FREE(&victims);
    return hits ? UNMARK_HITS : UNMARK_MISSES;
}

static void landDelayedCast(Resolver *resolver, int index)
{
    const Battle *battle = resolver->battle;
    Landing landing = landingOf(battle, &battle->delayedCasts.items[index]);
    CastResult result = judgeCast(battle, &battle->delayedCasts.items[index]);
    if (result == CAST_BLOCKED) {
        unmark(resolver, index, UNMARK_BLOCKED);
    } else if (result == CAST_COVERED) {
        unmark(resolver, index, UNMARK_COVERED);
        grazeTarget(resolver, &landing, false);
    } else {
        unmark(resolver, index, reasonForLanding(battle, &landing));
        landAbility(resolver, &landing);
    }
    runTriggerQueue(resolver);
}

void landDelayedCasts(Resolver *resolver)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        if (battle->delayedCasts.items[i].turn <= battle->turn) {
            landDelayedCast(resolver, i);
            i = -1; /* a death may have cancelled others */
        }
    }
}
