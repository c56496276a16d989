#include "rules/resolve/damage.h"

#include "rules/query/aiming.h"
#include "rules/query/hit_chance.h"
#include "rules/resolve/intent_landing.h"
#include "rules/resolve/statuses.h"
#include "rules/resolve/triggers.h"

/* Returns the damage that gets through. A shield that is used up ends, unless it
 * comes from an aura, which would give it again at once. */
static int absorbDamage(Resolver *resolver, EntityId source, EntityId victim, int amount)
{
    const Battle *battle = resolver->battle;
    for (int i = 0; i < attachmentsOf(battle, victim).count && amount > 0; i++) {
        Attachment shield = attachmentsOf(battle, victim).items[i];
        int absorbed = minInt(amount, shield.absorb);
        if (absorbed <= 0) {
            continue;
        }
        emit(resolver, (Event){.kind = EVENT_ABSORB,
                               .entity = victim,
                               .status = {shield.status, .absorbed = absorbed}});
        amount -= absorbed;
        if (absorbed == shield.absorb && shield.turns != FROM_AURA) {
            removeStatus(resolver, victim, shield.status, source);
            i--;
        }
    }
    return amount;
}

static ActionContext contextOfHarm(const Battle *battle, const Harm *harm, EntityId victim,
                                   int amount)
{
    ActionContext context = contextOf(battle, victim, harm->source);
    context.damage = amount;
    context.ability = harm->ability;
    context.status = harm->status;
    context.element = harm->element;
    context.isDirect = harm->isDirect;
    return context;
}

int dealDamage(Resolver *resolver, const Harm *harm, EntityId victim, int amount)
{
    const Battle *battle = resolver->battle;
    if (amount <= 0 || entityOf(battle, victim)->gone ||
        statOf(entityOf(battle, victim), STAT_HP) == 0) {
        return 0;
    }
    int left =
        damageAfterDefences(battle, harm->source, victim, amount, harm->element, harm->isDirect);
    int raw = damageWithPower(battle, harm->source, amount, harm->isDirect);
    DamageEvent damage = {.resisted = raw - left, .source = harm->source};
    if (left == 0) {
        emit(resolver, (Event){.kind = EVENT_RESIST, .entity = victim, .damage = damage});
    }
    damage.amount = absorbDamage(resolver, harm->source, victim, left);
    if (damage.amount == 0) {
        return 0;
    }
    damage.ability = harm->ability;
    damage.status = harm->status;
    emit(resolver, (Event){.kind = EVENT_DAMAGE, .entity = victim, .damage = damage});
    ActionContext context = contextOfHarm(battle, harm, victim, damage.amount);
    raiseForSource(resolver, WHEN_HIT, &context);
    raiseTriggers(resolver, WHEN_HURT, &context);
    if (entityOf(battle, victim)->hp == 0) {
        queueDeathCheck(resolver, &context);
    }
    return damage.amount;
}

static void removeDead(Resolver *resolver, ActionContext context)
{
    const Entity *victim = entityOf(resolver->battle, context.self);
    context.from = context.at = victim->at;
    resolver->removedObject |= isObject(victim);
    /* First, while it still has its statuses and their triggers. */
    raiseTriggers(resolver, WHEN_DEATH, &context);
    raiseForSource(resolver, WHEN_KILL, &context);
    emit(resolver, (Event){.kind = EVENT_DEATH,
                           .entity = context.self,
                           .damage = {.amount = context.damage,
                                      .source = context.other,
                                      .ability = context.ability,
                                      .status = context.status}});
    cancelDelayedCasts(resolver, context.self, true);
}

void checkDeath(Resolver *resolver, const ActionContext *context)
{
    const Entity *victim = entityOf(resolver->battle, context->self);
    if (!victim->gone && victim->hp == 0 && statOf(victim, STAT_HP) > 0) {
        removeDead(resolver, *context);
    }
}

void killEntity(Resolver *resolver, const Harm *harm, EntityId victim)
{
    const Entity *entity = entityOf(resolver->battle, victim);
    if (!entity->gone) {
        removeDead(resolver, contextOfHarm(resolver->battle, harm, victim, entity->hp));
    }
}
