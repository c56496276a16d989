#include "ai/context/base_values.h"

#include "rules/query/aiming.h"

enum {
    MIN_POWER = 250, /* a unit that only helps others still matters */
    POINTS_PER_SHOT = 40,
    SCARCITY_POINTS = 7, /* added for each shot that the stock is below AMPLE_AMMO */
    AMPLE_AMMO = 14,
    OTHER_EFFECT_POINTS = 300,
    OPTIONAL_COLLECTIBLE_POINTS = 600,
    REQUIRED_COLLECTIBLE_POINTS = 1500,
    SHARING_DISTANCE = 8,
    LEAVE_FOR_FRIEND_POINTS = -100
};

static int meanOf(Range amount)
{
    return (amount.low + amount.high) * POINTS_PER_HP / 2;
}

int meanDamageOf(const Ability *ability)
{
    int damage = 0;
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effectHas(effect, DEALS_DAMAGE)) {
            damage = minInt(damage + meanOf(effect->amount), MAX_POINTS);
        }
    }
    return damage;
}

const Ability *nextTurnAttack(const Battle *battle, const Entity *unit)
{
    return defaultAttack(battle, unit, true, NULL);
}

int damagePerTurn(const EntityType *type)
{
    int power = MIN_POWER;
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        int uses = ability->cooldown > 0 || ability->endsTurn ? 1 : type->ap / ability->cost;
        int chance = ability->delay > 0 ? 50 : ability->accuracy > 0 ? ability->accuracy : 100;
        power = maxInt(power, percentOf(meanDamageOf(ability), uses * chance));
    }
    return power;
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

static int pickupEffectValue(const Entity *unit, const Effect *effect)
{
    int amount = meanOf(effect->amount);
    if (effect->kind == EFFECT_HEAL) {
        int healed = minInt(amount, (statOf(unit, STAT_HP) - unit->hp) * POINTS_PER_HP);
        return healed - (amount - healed);
    }
    if (effect->kind == EFFECT_REFILL) {
        int stock = minInt(unit->ammo + amount / POINTS_PER_HP, statOf(unit, STAT_MAX_AMMO));
        return unit->type->ammo > 0 ? maxInt(0, ammoValue(stock) - ammoValue(unit->ammo)) : 0;
    }
    return effectHas(effect, DEALS_DAMAGE) ? -amount : OTHER_EFFECT_POINTS;
}

static int pickupValueTo(const Entity *unit, const Ability *onPickup)
{
    int need = 0;
    for (int i = 0; i < onPickup->effects.count && hasTrait(unit, TRAIT_TAKES_PICKUPS); i++) {
        need = clampInt(need + pickupEffectValue(unit, &onPickup->effects.items[i]), -MAX_POINTS,
                        MAX_POINTS);
    }
    return need;
}

int pickupValue(const ObjectiveSummary *summary, const Battle *battle, const Entity *unit,
                const Entity *item)
{
    ObjectiveRole role = objectiveRoleOf(summary, item);
    if (role.kind == ROLE_COLLECTIBLE && role.own && hasTrait(unit, TRAIT_TAKES_PICKUPS)) {
        return role.required ? REQUIRED_COLLECTIBLE_POINTS : OPTIONAL_COLLECTIBLE_POINTS;
    }
    int need = pickupValueTo(unit, item->type->onPickup);
    for (EntityId id = 0; id < battle->entities.count && need > 0; id++) {
        const Entity *other = entityOf(battle, id);
        if (isUnitOf(other, unit->side) && withinRange(other->at, item->at, SHARING_DISTANCE) &&
            pickupValueTo(other, item->type->onPickup) > percentOf(need, 115)) {
            return LEAVE_FOR_FRIEND_POINTS;
        }
    }
    return need;
}
