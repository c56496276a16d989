#include "ai/worth.h"

enum {
    LEAST_POWER = 250, /* a unit that only helps others still matters */
    SPARE_SHOT = 40,
    SCARCE_SHOT = 7, /* more for each shot that the stock is short of PLENTY */
    PLENTY = 14,
    UNKNOWN_GIFT = 300,
    OPTIONAL_PRIZE = 600,
    NEEDED_PRIZE = 1500,
    SHARING_DISTANCE = 8,
    LEAVE_IT = -100
};

static int meanOf(Range amount)
{
    return (amount.low + amount.high) * POINTS_PER_HP / 2;
}

int damageOf(const Ability *ability)
{
    int damage = 0;
    for (int i = 0; i < ability->effects.count; i++) {
        const Effect *effect = &ability->effects.items[i];
        if (effectHas(effect, DEALS_DAMAGE)) {
            damage = minInt(damage + meanOf(effect->amount), MOST_POINTS);
        }
    }
    return damage;
}

int powerOf(const EntityType *type)
{
    int power = LEAST_POWER;
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        int uses = ability->cooldown > 0 || ability->endsTurn ? 1 : type->ap / ability->cost;
        int chance = ability->delay > 0 ? 50 : ability->accuracy > 0 ? ability->accuracy : 100;
        power = maxInt(power, percentOf(damageOf(ability), uses * chance));
    }
    return power;
}

int lifeWorth(const EntityType *type)
{
    return percentOf(powerOf(type), 150);
}

int ammoWorth(int ammo)
{
    int scarce = minInt(ammo, PLENTY);
    return ammo * SPARE_SHOT + SCARCE_SHOT * (scarce * PLENTY - scarce * (scarce - 1) / 2);
}

static int giftWorth(const Entity *unit, const Effect *effect)
{
    int amount = meanOf(effect->amount);
    if (effect->kind == EFFECT_HEAL) {
        int healed = minInt(amount, (unit->type->hp - unit->hp) * POINTS_PER_HP);
        return healed - (amount - healed);
    }
    if (effect->kind == EFFECT_REFILL) {
        int stock = minInt(unit->ammo + amount / POINTS_PER_HP, unit->type->maxAmmo);
        return unit->type->ammo > 0 ? maxInt(0, ammoWorth(stock) - ammoWorth(unit->ammo)) : 0;
    }
    return effectHas(effect, DEALS_DAMAGE) ? -amount : UNKNOWN_GIFT;
}

static int needFor(const Entity *unit, const Ability *gift)
{
    int need = 0;
    for (int i = 0; i < gift->effects.count && (unit->type->traits & TRAIT_TAKES_PICKUPS); i++) {
        need = clampInt(need + giftWorth(unit, &gift->effects.items[i]), -MOST_POINTS, MOST_POINTS);
    }
    return need;
}

int pickupWorth(const Brief *brief, const Battle *battle, const Entity *unit, const Entity *item)
{
    Stake stake = stakeIn(brief, item);
    if (stake.role == ROLE_PRIZE && unit->side == SIDE_WIZARDS &&
        (unit->type->traits & TRAIT_TAKES_PICKUPS)) {
        return stake.needed ? NEEDED_PRIZE : OPTIONAL_PRIZE;
    }
    int need = needFor(unit, item->type->onPickup);
    for (EntityId id = 0; id < battle->entities.count && need > 0; id++) {
        const Entity *other = entityOf(battle, id);
        if (isUnitOf(other, unit->side) && withinRange(other->at, item->at, SHARING_DISTANCE) &&
            needFor(other, item->type->onPickup) > percentOf(need, 115)) {
            return LEAVE_IT;
        }
    }
    return need;
}
