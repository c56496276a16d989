/* Damage, deaths and chain reactions. dealDamage() only lowers hit points. The event list then
 * serves as a queue: resolveDamageQueue() reads it from `resolver->settled` on, and kills or
 * transforms each damaged entity. An on_death ability appends more damage, which the same loop
 * reaches later.
 *
 * Each event is read once and each entity dies once. On return, `settled` has passed every
 * DAMAGE event. */
#include <assert.h>
#include <limits.h>

#include "rules/resolve/knowledge.h"
#include "rules/resolve/spawns.h"
#include "rules/resolve/steps.h"

/* Data can describe an endless chain: a blast that spawns more of what it kills. So a chain is
 * limited to one blast for each entity that existed before it, plus this many. */
enum { EXTRA_BLASTS = 32 };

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

/* If the tile has no room, as in a doorway, the remains go on a neighbouring tile. */
static void spawnRemains(Resolver *resolver, const Entity *victim)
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

static void killEntity(Resolver *resolver, const Event *fatal, int maxBlasts)
{
    const Entity victim = *entityOf(resolver->battle, fatal->entity);
    Event death = *fatal;
    death.kind = EVENT_DEATH;
    emit(resolver, death);
    cancelDelayedCasts(resolver, fatal->entity);
    if (victim.type->onDeath && ++resolver->deaths <= maxBlasts) {
        Hit blast = {fatal->entity, victim.side, victim.type->onDeath, .from = victim.at,
                     .at = victim.at};
        landHit(resolver, &blast, false);
    }
    if (victim.type->leaves) {
        spawnRemains(resolver, &victim);
    }
}

/* One hit may pass several thresholds. Each must be lower than the last, or a cycle of phases
 * would never end. */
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
    assert(resolver->settled <= resolver->events->count);
    int maxBlasts = resolver->deaths + resolver->battle->entities.count + EXTRA_BLASTS;
    /* The list grows as it is read: an explosion's damage joins the queue behind its cause. */
    for (; resolver->settled < resolver->events->count; resolver->settled++) {
        Event damage = resolver->events->items[resolver->settled];
        if (damage.kind != EVENT_DAMAGE || entityOf(resolver->battle, damage.entity)->gone) {
            continue;
        }
        const Entity *victim = entityOf(resolver->battle, damage.entity);
        if (victim->hp == 0 && victim->type->hp > 0) {
            killEntity(resolver, &damage, maxBlasts);
        } else if (isUnit(victim)) {
            advancePhases(resolver, damage.entity);
        }
    }
    refreshKnowledge(resolver);
}
