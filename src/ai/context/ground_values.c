#include "ai/context/ground_values.h"

/* Path costs */
enum { BREAKING_COST = 5 * STRAIGHT_COST, COST_PER_HP = STRAIGHT_COST };

static int terrainEnteringValue(Subject unit, const Terrain *terrain)
{
    return triggersValueTo(unit, &terrain->features, BY_TERRAIN, WHEN_ENTER) -
           resistedDamage(unit, terrain->damage * POINTS_PER_HP, terrain->element);
}

static int terrainStayingValue(Subject unit, const Terrain *terrain)
{
    const Features *features = &terrain->features;
    Score sum = {0};
    adjustScore(&sum, triggersValueTo(unit, features, BY_TERRAIN, WHEN_TURN) +
                          triggersValueTo(unit, features, BY_TERRAIN, WHEN_TURN_END));
    for (int i = 0; i < features->auras.count; i++) {
        adjustScore(&sum, auraValueTo(unit, &features->auras.items[i]));
    }
    return sum.total;
}

static int worstUnder(Subject unit, Point at, int (*valueOf)(Subject, const Terrain *))
{
    int worst = 0;
    int best = 0;
    Box box = footprintAt(at, entityOf(unit.battle, unit.id)->size);
    FOR_EACH_TILE (tile, box) {
        const Terrain *terrain = terrainAt(unit.battle, tile);
        int value = affectsUnits(terrain) ? valueOf(unit, terrain) : 0;
        worst = minInt(worst, value);
        best = maxInt(best, value);
    }
    return worst < 0 ? worst : best;
}

int enteringValue(Subject unit, Point at)
{
    return worstUnder(unit, at, terrainEnteringValue);
}

int stayingValue(Subject unit, Point at)
{
    return worstUnder(unit, at, terrainStayingValue);
}

bool setsOffTerrain(const Ability *ability, const Terrain *terrain)
{
    const Effect *damage = findDamage(ability);
    for (int i = 0; i < terrain->features.triggers.count && damage && damage->element; i++) {
        const Trigger *trigger = &terrain->features.triggers.items[i];
        if (trigger->when == WHEN_HURT && trigger->element &&
            sameElement(trigger->element, damage->element)) {
            return true;
        }
    }
    return false;
}

int setOffValue(Subject unit, const Terrain *terrain, const Entity *attacker)
{
    for (int i = 0; i < attacker->type->abilities.count; i++) {
        const Ability *ability = attacker->type->abilities.items[i];
        if (attacker->ammo >= ability->ammo && setsOffTerrain(ability, terrain)) {
            return triggersValueTo(unit, &terrain->features, BY_TERRAIN, WHEN_HURT);
        }
    }
    return 0;
}

static bool opensTerrain(EffectList effects, const Terrain *terrain)
{
    for (int i = 0; i < effects.count; i++) {
        const Effect *effect = &effects.items[i];
        if (effect->kind == EFFECT_TERRAIN && !effect->terrain->blocksMove &&
            (!effect->tag || featuresHaveTag(&terrain->features, terrain->id, effect->tag))) {
            return true;
        }
    }
    return false;
}

static bool crumblesUnder(const Ability *ability, const Terrain *terrain)
{
    const Effect *damage = terrain->features.triggers.count > 0 ? findDamage(ability) : NULL;
    for (int i = 0; i < terrain->features.triggers.count && damage; i++) {
        const Trigger *trigger = &terrain->features.triggers.items[i];
        bool rightElement = !trigger->element ||
                            (damage->element && sameElement(damage->element, trigger->element));
        if (trigger->when == WHEN_HURT && rightElement &&
            (!trigger->ability || trigger->ability == ability) &&
            opensTerrain(trigger->actions, terrain)) {
            return true;
        }
    }
    return false;
}

static bool canAimAt(const Ability *ability, const Terrain *terrain)
{
    return (ability->targets & TARGET_WALL) ||
           ((ability->targets & TARGET_TILE) && !terrain->blocksSight);
}

bool breaksTerrain(const Ability *ability, const Terrain *terrain)
{
    bool aimed = canAimAt(ability, terrain);
    return (aimed && opensTerrain(ability->effects, terrain)) ||
           ((aimed || (ability->targets & TARGET_OBSTACLE)) && crumblesUnder(ability, terrain));
}

static bool canBreak(const Entity *unit, const Terrain *terrain)
{
    for (int i = 0; i < unit->type->abilities.count; i++) {
        const Ability *ability = unit->type->abilities.items[i];
        if (unit->ammo >= ability->ammo && breaksTerrain(ability, terrain)) {
            return true;
        }
    }
    return false;
}

static int terrainCost(const void *context, const Terrain *terrain)
{
    const Subject *walker = context;
    const Entity *unit = entityOf(walker->battle, walker->id);
    if (terrain->blocksMove) {
        return !hasTrait(unit, TRAIT_PHASES) && canBreak(unit, terrain) ? BREAKING_COST : 0;
    }
    int harm = affectsUnits(terrain) ? -terrainEnteringValue(*walker, terrain) : 0;
    return harm > 0 ? minInt(terrain->cost + scalePoints(harm, COST_PER_HP, POINTS_PER_HP),
                             MAX_TERRAIN_COST)
                    : 0;
}

void weighTerrain(PathQuery *query, const Subject *walker)
{
    query->terrainCost = terrainCost;
    query->context = walker;
}
