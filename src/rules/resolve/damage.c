/* Damage, and what follows from it. */
#include <limits.h>

#include "rules/resolve/knowledge.h"
#include "rules/resolve/spawns.h"
#include "rules/resolve/steps.h"

/* Data can describe a chain that feeds itself: a blast that leaves more of what it kills. A chain
 * has one blast for each entity that was there before it, and this many more. */
enum { SPARE_BLASTS = 32 };

/* Returns the damage that gets through. */
static int absorbDamage(Resolver *resolver, EntityId victim, int amount)
{
    for (int i = 0; i < MAX_STATUSES && amount > 0; i++) {
        const ActiveStatus *active = &entityOf(resolver->battle, victim)->statuses[i];
        if (active->absorb <= 0) {
            continue;
        }
        Event event = {.kind = EVENT_ABSORB, .entity = victim, .status.status = active->status};
        event.status.absorbed = minInt(amount, active->absorb);
        emit(resolver, event);
        amount -= event.status.absorbed;
        if (active->absorb == 0) {
            event.kind = EVENT_STATUS_OFF;
            emit(resolver, event);
        }
    }
    return amount;
}

void dealDamage(Resolver *resolver, const Hit *hit, EntityId victim, int amount)
{
    amount = absorbDamage(resolver, victim, amount);
    if (amount > 0) {
        emit(resolver, (Event){.kind = EVENT_DAMAGE,
                               .entity = victim,
                               .damage.source = hit->source,
                               .damage.amount = amount,
                               .damage.ability = hit->ability,
                               .damage.status = hit->status});
    }
}

static void cancelDelayedCasts(Resolver *resolver, EntityId caster)
{
    for (int i = resolver->battle->delayedCastCount - 1; i >= 0; i--) {
        if (resolver->battle->delayedCasts[i].caster == caster) {
            emit(resolver, (Event){.kind = EVENT_UNMARK, .index = i});
        }
    }
}

/* In a doorway there is no room for a tombstone, so it goes alongside. */
static void leaveBehind(Resolver *resolver, const Entity *victim)
{
    const EntityType *type = victim->type->leaves;
    for (int i = -1; i < DIRECTION_COUNT; i++) {
        Point tile = i < 0 ? victim->at : addPoints(victim->at, DIRECTIONS[i]);
        if (spawnEntity(resolver, type, tile, victim->side)) {
            return;
        }
    }
    Side side = type->kind == KIND_UNIT && victim->side != SIDE_NONE ? victim->side : type->side;
    spawnOrWait(resolver, &(Spawn){type, victim->at, side, NULL});
}

static void killEntity(Resolver *resolver, const Event *fatal, int mostBlasts)
{
    const Entity victim = *entityOf(resolver->battle, fatal->entity);
    Event death = *fatal;
    death.kind = EVENT_DEATH;
    emit(resolver, death);
    cancelDelayedCasts(resolver, fatal->entity);
    if (victim.type->onDeath && ++resolver->deaths <= mostBlasts) {
        Hit blast = {fatal->entity, victim.side, victim.type->onDeath, .from = victim.at,
                     .at = victim.at};
        landHit(resolver, &blast, false);
    }
    if (victim.type->leaves) {
        leaveBehind(resolver, &victim);
    }
}

/* One blow may pass several thresholds. They must fall, or a ring of phases would never end. */
static void advancePhases(Resolver *resolver, EntityId id)
{
    const Entity *unit = entityOf(resolver->battle, id);
    int passed = INT_MAX;
    while (unit->type->becomes && unit->type->becomes != unit->type &&
           unit->hp <= unit->type->becomesAt && unit->type->becomesAt < passed) {
        passed = unit->type->becomesAt;
        emit(resolver,
             (Event){.kind = EVENT_TRANSFORM, .entity = id, .newType = unit->type->becomes});
    }
}

void resolveDamageQueue(Resolver *resolver)
{
    int mostBlasts = resolver->deaths + resolver->battle->entities.count + SPARE_BLASTS;
    /* The list grows as it is read: an explosion's damage joins the queue behind its cause. */
    for (; resolver->settled < resolver->events->count; resolver->settled++) {
        Event harm = resolver->events->items[resolver->settled];
        if (harm.kind != EVENT_DAMAGE || entityOf(resolver->battle, harm.entity)->gone) {
            continue;
        }
        const Entity *victim = entityOf(resolver->battle, harm.entity);
        if (victim->hp == 0 && victim->type->hp > 0) {
            killEntity(resolver, &harm, mostBlasts);
        } else if (isUnit(victim)) {
            advancePhases(resolver, harm.entity);
        }
    }
    refreshKnowledge(resolver);
}
