#include "ai/context/base_values.h"

#include "rules/query/aiming.h"
#include "rules/query/default_attack.h"
#include "rules/query/intents.h"

enum {
    POINTS_PER_SHOT = 40,
    SCARCITY_POINTS = 7, /* added for each shot that the stock is below AMPLE_AMMO */
    AMPLE_AMMO = 14,
    OTHER_EFFECT_POINTS = 300,
    MIN_RELIC_POINTS = 600, /* even one whose use cannot be estimated is worth a detour */
    OPTIONAL_COLLECTIBLE_POINTS = 600,
    REQUIRED_COLLECTIBLE_POINTS = 1500,
    SHARING_DISTANCE = 8,
    LEAVE_FOR_FRIEND_POINTS = -100
};

const Ability *nextTurnAttack(const Battle *battle, const Entity *unit)
{
    return defaultAttack(battle, unit, true, NULL);
}

int movesToPlan(const Battle *battle, const Entity *unit)
{
    return clampInt(unit->ap, 0, movesLeft(battle, unit));
}

int lifeValue(const EntityType *type)
{
    return percentOf(damagePerTurn(type), 150);
}

int ammoValue(int ammo)
{
    int scarce = minInt(ammo, AMPLE_AMMO);
    return ammo * POINTS_PER_SHOT +
           SCARCITY_POINTS * (scarce * AMPLE_AMMO - scarce * (scarce - 1) / 2);
}

static int pickupEffectValue(Subject taker, const Effect *effect)
{
    const Entity *unit = entityOf(taker.battle, taker.id);
    int amount = meanAmountOf(effect);
    if (effect->kind == EFFECT_HEAL) {
        int healed = minInt(amount, (statOf(unit, STAT_HP) - unit->hp) * POINTS_PER_HP);
        return healed - (amount - healed);
    }
    if (effect->kind == EFFECT_REFILL) {
        int stock = minInt(unit->ammo + amount / POINTS_PER_HP, statOf(unit, STAT_MAX_AMMO));
        return unit->type->ammo > 0 ? maxInt(0, ammoValue(stock) - ammoValue(unit->ammo)) : 0;
    }
    if (effect->affects && !(effect->affects & TARGET_SELF) && effect->to == TO_DEFAULT) {
        return OTHER_EFFECT_POINTS;
    }
    int value = effectValueTo(taker, effect);
    if (effect->kind == EFFECT_GIVE && value >= 0) {
        return findAttachment(taker.battle, taker.id, effect->status)
                   ? LEAVE_FOR_FRIEND_POINTS
                   : maxInt(value, MIN_RELIC_POINTS);
    }
    return value != 0 || effectHas(effect, DEALS_DAMAGE) ? value : OTHER_EFFECT_POINTS;
}

static int pickupEffectsValue(Subject taker, EffectList effects)
{
    Score sum = {0};
    for (int i = 0; i < effects.count; i++) {
        adjustScore(&sum, pickupEffectValue(taker, &effects.items[i]) +
                              effects.items[i].aiValue * POINTS_PER_HP);
    }
    return sum.total;
}

static int pickupValueTo(Subject taker, const EntityType *item)
{
    if (!hasTrait(entityOf(taker.battle, taker.id), TRAIT_TAKES_PICKUPS)) {
        return 0;
    }
    Score sum = {.total = item->onPickup ? pickupEffectsValue(taker, item->onPickup->effects) : 0};
    for (int i = 0; i < item->features.triggers.count; i++) {
        const Trigger *trigger = &item->features.triggers.items[i];
        if (trigger->when == WHEN_PICKUP &&
            mayPassFilters(taker, trigger->type, trigger->side, trigger->tag)) {
            adjustScore(&sum, pickupEffectsValue(taker, trigger->actions));
        }
    }
    return sum.total;
}

int pickupValue(const ObjectiveSummary *summary, const Battle *battle, EntityId unit,
                const Entity *item)
{
    const Entity *taker = entityOf(battle, unit);
    ObjectiveRole role = objectiveRoleOf(summary, item);
    if (role.kind == ROLE_COLLECTIBLE && role.own && hasTrait(taker, TRAIT_TAKES_PICKUPS)) {
        return role.required ? REQUIRED_COLLECTIBLE_POINTS : OPTIONAL_COLLECTIBLE_POINTS;
    }
    int need = pickupValueTo((Subject){battle, unit}, item->type);
    /* A friend who would get more from equipment might never come for it. */
    bool isSupply = item->type->onPickup && !findEffect(item->type->onPickup, EFFECT_GIVE);
    for (EntityId id = 0; id < battle->entities.count && need > 0 && isSupply; id++) {
        const Entity *other = entityOf(battle, id);
        if (isUnitOf(other, taker->side) && withinRange(other->at, item->at, SHARING_DISTANCE) &&
            pickupValueTo((Subject){battle, id}, item->type) > percentOf(need, 115)) {
            return LEAVE_FOR_FRIEND_POINTS;
        }
    }
    return need;
}
