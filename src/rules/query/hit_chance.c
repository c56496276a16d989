#include "rules/query/hit_chance.h"

#include <stdlib.h>

#include "rules/state/attachments.h"
#include "rules/state/validation.h"

/* The least cover along that edge of the box. */
static int coverBeside(const Battle *battle, Box box, Point direction)
{
    int least = INT32_MAX;
    FOR_EACH_TILE (tile, box) {
        Point beside = addPoints(tile, direction);
        if (!boxContains(box, beside)) {
            least = minInt(least,
                           insideMap(battle->map, beside) ? terrainAt(battle, beside)->cover : 0);
        }
    }
    return least == INT32_MAX ? 0 : least;
}

int coverAgainst(const Battle *battle, Box target, Point shooter)
{
    Point tile = nearestTile(target, shooter);
    if (withinRange(tile, shooter, 1)) {
        return 0;
    }
    /* Cover applies while the shooter is at most twice as far sideways as ahead. Beyond that,
     * the target is flanked. */
    Point gap = subtractPoints(shooter, tile);
    int across =
        2 * abs(gap.x) >= abs(gap.y) ? coverBeside(battle, target, (Point){signOf(gap.x), 0}) : 0;
    int down =
        2 * abs(gap.y) >= abs(gap.x) ? coverBeside(battle, target, (Point){0, signOf(gap.y)}) : 0;
    return maxInt(across, down);
}

static bool hasAnyCover(const Battle *battle, Box target)
{
    for (int i = 0; i < STRAIGHT_DIRECTIONS; i++) {
        if (coverBeside(battle, target, DIRECTIONS[i]) > 0) {
            return true;
        }
    }
    return false;
}

Chance chanceOnTiles(const Battle *battle, const Aim *aim, Box target, int distance, int statuses)
{
    if (aim->ability->accuracy == 0) {
        return (Chance){.total = 100};
    }
    Chance chance = {.aimed = true,
                     .accuracy = aim->ability->accuracy,
                     .distance = -aim->ability->falloff * maxInt(0, distance - 1),
                     .cover = -coverAgainst(battle, target, aim->from),
                     .statuses = statuses};
    chance.total = clampInt(chance.accuracy + chance.distance + chance.cover + statuses,
                            battle->rules->minChance, 100);
    chance.sure = aim->ability->sureHit && chance.cover == 0 && statuses >= 0;
    chance.total = chance.sure ? 100 : chance.total;
    return chance;
}

/* A unit that the caster does not know of gets no roll, which would give it away. Every tile of a
 * large unit is as easy to hit as its nearest. */
Chance chanceToHit(const Battle *battle, const Aim *aim)
{
    const Entity *caster = entityOf(battle, aim->caster);
    EntityId id =
        aim->ability->accuracy > 0 ? knownUnitAt(battle, caster->side, aim->at) : NO_ENTITY;
    if (id == NO_ENTITY || isAllyOf(battle, entityOf(battle, id), caster->side)) {
        return (Chance){.total = 100};
    }
    const Entity *target = entityOf(battle, id);
    Box body = footprintOf(target);
    Aim shot = *aim;
    shot.from = muzzleOf(battle, aim);
    Chance chance =
        chanceOnTiles(battle, &shot, body, distanceBetween(shot.from, nearestTile(body, shot.from)),
                      statOf(caster, STAT_ACCURACY) - statOf(target, STAT_DEFENCE));
    chance.flanked = chance.cover == 0 && hasAnyCover(battle, body);
    return chance;
}

int damageWithPower(const Battle *battle, EntityId source, int amount, bool byAbility)
{
    int power = byAbility && source != NO_ENTITY ? statOf(entityOf(battle, source), STAT_POWER) : 0;
    return amount > 0 ? maxInt(0, amount + power) : 0;
}

int damageAfterDefences(const Battle *battle, EntityId source, EntityId victim, int amount,
                        const char *element, bool byAbility)
{
    if (hasTrait(entityOf(battle, victim), TRAIT_INVULNERABLE)) {
        return 0;
    }
    int armour = byAbility && amount > 0 ? statOf(entityOf(battle, victim), STAT_ARMOUR) : 0;
    int64_t left = maxInt(0, damageWithPower(battle, source, amount, byAbility) - armour);
    left = left * (100 - resistanceOf(battle, victim, element)) / 100;
    return left < LARGEST_AMOUNT ? (int)left : LARGEST_AMOUNT;
}
