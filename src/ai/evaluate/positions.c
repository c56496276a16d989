/* Each function compares the units that are alive both before and after. The tile of the unit that
 * acts is scored by the search (tile_score.h), so a move of its own does not count here. */
#include "ai/evaluate/positions.h"

#include "ai/context/base_values.h"
#include "ai/context/ground_values.h"
#include "rules/query/aiming.h"

enum {
    POSSIBLE_SHOT_PERCENT = 50, /* of a shot that is possible but not yet taken */
    THREAT_PERCENT = 80,
    WALK_OUT_PERCENT = 50, /* that a unit must cross the ground that has appeared around it */
    THREAT_DISTANCE = 14,
    MAX_THREATS = 6
};

static bool survives(const BattleChange *change, EntityId id)
{
    return isUnit(entityOf(change->before, id)) && isUnit(entityOf(change->after, id));
}

/* The damage of the shooter's best shot at any enemy that survives the change. */
static int bestShotDamage(const BattleChange *change, const Battle *battle, EntityId shooter)
{
    int best = 0;
    const Entity *unit = entityOf(battle, shooter);
    const Ability *weapon = nextTurnAttack(battle, unit);
    for (EntityId id = 0; id < change->before->entities.count && weapon; id++) {
        if (isEnemyOf(change->before, entityOf(change->before, id), unit->side) &&
            withinRange(unit->at, entityOf(battle, id)->at,
                        rangeOf(unit, weapon) + 2 * (MAX_UNIT_SIZE - 1)) &&
            isUnit(entityOf(change->after, id))) {
            best = maxInt(best, expectedDamage(battle, shooter, id));
            change->ai->work += WORK_STEP;
        }
    }
    return best;
}

/* The value to the side if this unit exploded where it stands. */
static int deathBlastValue(const BattleChange *change, const Battle *battle, EntityId bomb)
{
    const Entity *unit = entityOf(battle, bomb);
    int victims = 0;
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *other = entityOf(battle, id);
        if (id != bomb && isUnit(other) && isUnit(entityOf(change->after, id)) &&
            isInArea(battle, &(Landing){unit->type->onDeath, unit->at, unit->at, bomb, unit->side},
                     other->at)) {
            victims += isFriend(change, other) ? -1 : 1;
        }
    }
    return percentOf(meanDamageOf(unit->type->onDeath), victims * POSSIBLE_SHOT_PERCENT);
}

/* To the acting side, for a friend other than the one who acts. */
static int friendGain(const BattleChange *change, EntityId id)
{
    if (entityOf(change->after, id)->ap == 0) {
        return 0;
    }
    int shot =
        bestShotDamage(change, change->after, id) - bestShotDamage(change, change->before, id);
    return percentOf(shot, POSSIBLE_SHOT_PERCENT);
}

static int enemyGain(const BattleChange *change, EntityId id)
{
    int shot =
        bestShotDamage(change, change->after, id) - bestShotDamage(change, change->before, id);
    int gain = -percentOf(shot, POSSIBLE_SHOT_PERCENT);
    if (change->ai->skill->squadSize > 1 && entityOf(change->before, id)->type->onDeath &&
        entityOf(change->after, id)->type->onDeath) {
        gain += deathBlastValue(change, change->after, id) -
                deathBlastValue(change, change->before, id);
    }
    return gain;
}

int scoreLinesOfFire(const BattleChange *change)
{
    Score sum = {0};
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        if (survives(change, id) && id != change->field->unit) {
            bool friendly = isFriend(change, entityOf(change->before, id));
            adjustScore(&sum, friendly ? friendGain(change, id) : enemyGain(change, id));
        }
    }
    return sum.total;
}

int scoreThreats(const BattleChange *change)
{
    const Entity *actor = entityOf(change->before, change->field->unit);
    Score sum = {0};
    for (EntityId id = 0, threats = 0; id < change->before->entities.count; id++) {
        const Entity *unit = entityOf(change->before, id);
        if (!survives(change, id) || unit == actor) {
            continue;
        }
        if (isFriend(change, unit)) {
            adjustScore(&sum, friendGain(change, id));
        } else if (distanceTo(unit, actor) <= THREAT_DISTANCE && threats++ < MAX_THREATS) {
            int drop =
                threatOf(change->ai, change->before, id) - threatOf(change->ai, change->after, id);
            adjustScore(&sum, percentOf(drop, THREAT_PERCENT));
        }
    }
    return sum.total;
}

static int standingValueIn(AiContext *ai, const Battle *battle, EntityId id, bool moved)
{
    Zones zones;
    zones.count = zones.footingCount = 0;
    Point at = entityOf(battle, id)->at;
    if (moved) {
        listZones(&zones, ai, battle, id);
        return standingValue(&zones, battle, id, at);
    }
    int walkingOut = minInt(0, enteringValue((Subject){battle, id}, at));
    return standingValue(&zones, battle, id, at) + percentOf(walkingOut, WALK_OUT_PERCENT);
}

/* To the unit, from new ground under it, such as oil, that the actor can go on to set off. */
static int newGroundValue(const BattleChange *change, EntityId id)
{
    Point at = entityOf(change->after, id)->at;
    const Terrain *terrain = terrainAt(change->after, at);
    const Entity *actor = entityOf(change->after, change->field->unit);
    if (terrain == terrainAt(change->before, at) || !isUnit(actor)) {
        return 0;
    }
    return percentOf(setOffValue((Subject){change->after, id}, terrain, actor),
                     POSSIBLE_SHOT_PERCENT);
}

int scoreStanding(const BattleChange *change)
{
    Score sum = {0};
    for (EntityId id = 0; id < change->before->entities.count; id++) {
        const Entity *unit = entityOf(change->before, id);
        bool moved = !samePoint(unit->at, entityOf(change->after, id)->at);
        if (survives(change, id) && !(moved && id == change->field->unit)) {
            int gain = standingValueIn(change->ai, change->after, id, moved) -
                       standingValueIn(change->ai, change->before, id, moved) +
                       newGroundValue(change, id);
            adjustScore(&sum, percentOf(gain, isFriend(change, unit) ? 100 : -FUTURE_PERCENT));
        }
    }
    return sum.total;
}
