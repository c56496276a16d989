#include "rules/query/default_attack.h"

bool isAttack(const Ability *ability)
{
    return (ability->targets & TARGET_ENEMY) && ability->delay == 0 && findDamage(ability);
}

bool isReadyNextTurn(const Battle *battle, const Entity *unit, int slot)
{
    return unit->readyAt[slot] <= maxInt(battle->turn + 1, comingTurnOf(battle, unit->side)) &&
           unit->ammo >= unit->type->abilities.items[slot]->ammo;
}

static bool isAttackReady(const Battle *battle, const Entity *unit, int slot, bool nextTurn)
{
    const Ability *ability = unit->type->abilities.items[slot];
    return nextTurn ? (ability->cooldown <= 1 && unit->ammo >= ability->ammo) ||
                          isReadyNextTurn(battle, unit, slot)
                    : checkReadiness(battle, unit, ability) == ALLOWED;
}

const Ability *defaultAttack(const Battle *battle, const Entity *unit, bool nextTurn,
                             const Aim *aim)
{
    const Ability *first = NULL;
    const Ability *ready = NULL;
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        if (!isAttack(ability) || (aim && first && ability->cooldown > 0)) {
            continue;
        }
        first = first ? first : ability;
        if (isAttackReady(battle, unit, i, nextTurn)) {
            if (!aim ||
                (withinRange(aim->from, aim->at, rangeOf(unit, ability) + 2 * (unit->size - 1)) &&
                 checkAim(battle, &(Aim){aim->caster, ability, aim->from, aim->at}) == ALLOWED)) {
                return ability;
            }
            ready = ready ? ready : ability;
        }
    }
    return !aim ? NULL : ready ? ready : first;
}
