#include "rules/state/delayed_casts.h"

bool isAnnouncedAttack(const Ability *ability)
{
    return ability->intent != INTENT_NONE && findDamage(ability) &&
           !findEffect(ability, EFFECT_SPAWN);
}

bool isUnderFire(const Battle *battle, Side side)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        const DelayedCast *cast = &battle->delayedCasts.items[i];
        if (cast->ability->intent != INTENT_NONE && !areAllied(battle->map, cast->side, side)) {
            return true;
        }
    }
    return false;
}

void moveIntentsWith(Battle *battle, EntityId unit, Point from)
{
    Point to = entityOf(battle, unit)->at;
    Point shift = subtractPoints(to, from);
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        DelayedCast *cast = &battle->delayedCasts.items[i];
        if (isLockedOn(cast, unit)) {
            cast->from = cast->at = to;
            /* A view that does not know where the attacker is must expect the worst. */
            cast->hiddenResult = CAST_LANDS;
        } else if (cast->caster == unit && cast->ability->intent == INTENT_AIMED &&
                   insideMap(battle->map, addPoints(cast->from, shift))) {
            cast->from = addPoints(cast->from, shift);
            cast->at = addPoints(cast->at, shift);
        }
    }
}
